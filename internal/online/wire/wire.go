// Package wire is the language of rooms: the messages that a client and a
// server exchange over a WebSocket, and the codes and names inside them.
// docs/protocol.md describes it byte by byte.
package wire

import (
	"errors"
	"fmt"
)

// DefaultPort is where a server listens unless it is told otherwise.
const DefaultPort = "7777"

// The routes of a server, below its base URL.
const (
	SocketPath = "/api/v1/socket"
	RoomsPath  = "/api/v1/rooms"
	// LinkPath is followed by a room's code.
	LinkPath = "/r/"
)

// ErrMalformed is the cause of every failure to decode, but a [*VersionError].
var ErrMalformed = errors.New("malformed message")

// Message is a pointer to one of this package's messages.
type Message interface {
	kind() kind
	fields(*codec)
}

// kind is a message's first byte. The first two, with the start of Hello and
// the whole of Refusal, must stay the same in every version.
type kind byte

const (
	kindHello kind = iota
	kindRefusal
	kindPing
	kindReady
	kindSit
	kindSetRules
	kindSetRivals
	kindTurn
	kindLeave
	kindWelcome
	kindPong
	kindBoard
	kindLobby
	kindRound
	kindTick

	// These came with protocol 2.
	kindAgreement
	kindRefusalWithCause
	kindExtendedLobby
	kindProfile
	kindSetRounds
	kindSeed
	kindHere
	kindMixTeams
)

var blanks = [...]func() Message{
	kindHello:     func() Message { return new(Hello) },
	kindRefusal:   func() Message { return new(Refusal) },
	kindPing:      func() Message { return new(Ping) },
	kindReady:     func() Message { return new(Ready) },
	kindSit:       func() Message { return new(Sit) },
	kindSetRules:  func() Message { return new(SetRules) },
	kindSetRivals: func() Message { return new(SetRivals) },
	kindTurn:      func() Message { return new(Turn) },
	kindLeave:     func() Message { return new(Leave) },
	kindWelcome:   func() Message { return new(Welcome) },
	kindPong:      func() Message { return new(Pong) },
	kindBoard:     func() Message { return new(Board) },
	kindLobby:     func() Message { return new(Lobby) },
	kindRound:     func() Message { return new(Round) },
	kindTick:      func() Message { return new(Tick) },

	kindAgreement:        func() Message { return new(Agreement) },
	kindRefusalWithCause: func() Message { return new(Refusal) },
	kindExtendedLobby:    func() Message { return new(Lobby) },
	kindProfile:          func() Message { return new(Profile) },
	kindSetRounds:        func() Message { return new(SetRounds) },
	kindSeed:             func() Message { return new(Seed) },
	kindHere:             func() Message { return new(Here) },
	kindMixTeams:         func() Message { return new(MixTeams) },
}

// Encode returns the payload of the binary WebSocket message that carries m.
func Encode(m Message) []byte {
	c := codec{kind: m.kind(), data: append(make([]byte, 0, 24), byte(m.kind()))}
	m.fields(&c)
	return c.data
}

// Decode is the inverse of [Encode]. The message keeps no part of data.
func Decode(data []byte) (Message, error) {
	if len(data) == 0 || int(data[0]) >= len(blanks) {
		return nil, fmt.Errorf("%w: unknown kind", ErrMalformed)
	}
	m := blanks[data[0]]()
	c := codec{kind: kind(data[0]), data: data[1:], reading: true}
	if m.fields(&c); len(c.data) > 0 {
		c.malformed("bytes after its end")
	}
	if c.err != nil {
		return nil, c.err
	}
	return m, nil
}
