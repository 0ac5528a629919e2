package room

import "time"

// Limits bound what clients can ask of a hub. A limit of 0 is lifted.
type Limits struct {
	// MessageBytes is the size of a client's message, or of a request's body.
	MessageBytes int
	// MessagesPerSecond is for each connection, which may save up two seconds' worth.
	MessagesPerSecond int
	// ConnectionsPerAddress of 0 also lifts the three limits that follow.
	ConnectionsPerAddress int
	// RoomsPerAddress counts the rooms that an address made and that are still open.
	RoomsPerAddress int
	// RequestsPerMinute is how often an address may connect or make a room.
	RequestsPerMinute int
	// GuessesPerMinute is how many wrong codes an address may try.
	GuessesPerMinute int
	// Rooms is for the whole hub.
	Rooms int
	// Spectators is for each room, and is never above 1000.
	Spectators int
	// Idle closes a room in which nobody has steered or chosen anything.
	Idle time.Duration
	// Empty closes a room that nobody has joined, or that everybody dropped out of.
	Empty time.Duration
}

const maxSpectators = 1000

// DefaultLimits suit a small public server, and a classroom behind one address.
func DefaultLimits() Limits {
	return Limits{
		MessageBytes:          32 << 10,
		MessagesPerSecond:     60,
		ConnectionsPerAddress: 32,
		RoomsPerAddress:       8,
		RequestsPerMinute:     240,
		GuessesPerMinute:      10,
		Rooms:                 1000,
		Spectators:            16,
		Idle:                  15 * time.Minute,
		Empty:                 5 * time.Minute,
	}
}

// resolved spells out the limits that follow from others.
func (l Limits) resolved() Limits {
	if l.ConnectionsPerAddress == 0 {
		l.RoomsPerAddress, l.RequestsPerMinute, l.GuessesPerMinute = 0, 0, 0
	}
	if l.Spectators == 0 || l.Spectators > maxSpectators {
		l.Spectators = maxSpectators
	}
	if l.MessageBytes == 0 {
		l.MessageBytes = 1 << 20 // No valid message comes near.
	}
	return l
}
