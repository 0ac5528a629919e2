package room

import "sync/atomic"

// Stats is a hub's counters at one moment.
type Stats struct {
	// Rooms and Connections are those open now. The rest are totals.
	Rooms, Connections int64

	RoomsMade, Rounds int64
	// LateSteps are the Steps taken over 20 ms after they were due.
	Steps, LateSteps int64
	// LateTurns are the Turns that came after the step that they were meant for.
	Turns, LateTurns int64
	// BytesSent counts payload, without WebSocket's framing.
	MessagesReceived, MessagesSent, BytesSent int64
	// Refusals counts requests and connections that were turned away.
	Refusals int64
	// SlowClients were hung up on because they did not take their messages.
	SlowClients int64
}

type counters struct {
	connections, roomsMade, rounds            atomic.Int64
	steps, lateSteps, turns, lateTurns        atomic.Int64
	messagesReceived, messagesSent, bytesSent atomic.Int64
	refusals, slowClients                     atomic.Int64
}

// Stats returns the hub's counters.
func (h *Hub) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	c := &h.count
	return Stats{
		Rooms: int64(len(h.rooms)), Connections: c.connections.Load(),
		RoomsMade: c.roomsMade.Load(), Rounds: c.rounds.Load(),
		Steps: c.steps.Load(), LateSteps: c.lateSteps.Load(),
		Turns: c.turns.Load(), LateTurns: c.lateTurns.Load(),
		MessagesReceived: c.messagesReceived.Load(), MessagesSent: c.messagesSent.Load(), BytesSent: c.bytesSent.Load(),
		Refusals: c.refusals.Load(), SlowClients: c.slowClients.Load(),
	}
}
