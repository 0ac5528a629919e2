package wire

import (
	"math"

	"github.com/snake/snake/internal/msg"
)

// Reason is the general ground of a [Refusal].
type Reason uint8

// The reasons keep their numbers in every version.
const (
	// Denied alone leaves the connection open: a request was out of turn.
	Denied Reason = iota
	WrongVersion
	Malformed
	TooLarge
	TooFast
	TooMany
	NoSuchRoom
	RoomFull
	ServerFull
	BadRules
	Idle
	Replaced
	ShuttingDown
)

// Refusal turns down a request, or ends the connection.
type Refusal struct {
	Reason Reason
	// Text is an English sentence, for logs and for a client that lacks the codes.
	Text string
	// Cause needs protocol 2, and so do the Names of the players that it concerns.
	Cause Cause
	Names []string
}

// Refuse returns the refusal for a cause.
func Refuse(cause Cause, names ...string) *Refusal {
	r := &Refusal{Reason: causes[cause].reason, Cause: cause, Names: names}
	r.Text = CleanText(r.Explain().String())
	return r
}

// For returns as much of the refusal as a client can read.
func (m *Refusal) For(client Versions) *Refusal {
	if client.Extended() {
		return m
	}
	return &Refusal{Reason: m.Reason, Text: m.Text}
}

// Explain words the refusal by the finest code that this build knows.
func (m *Refusal) Explain() msg.Text {
	if m.Cause == OthersNeedUpdate {
		names := convert(m.Names, func(name string) msg.Text { return msg.Verbatim(CleanText(name)) })
		return msg.RefusalOthersNeedUpdate(len(names), msg.List(names...))
	}
	if known, ok := causes[m.Cause]; ok {
		return known.message()
	}
	if message, ok := reasonMessages[m.Reason]; ok {
		return message()
	}
	return msg.Verbatim(CleanText(m.Text))
}

func (m *Refusal) kind() kind {
	if m.Cause == NoCause {
		return kindRefusal
	}
	return kindRefusalWithCause
}

func (m *Refusal) fields(c *codec) {
	number(c, &m.Reason, math.MaxUint8)
	text(c, &m.Text, maxTextBytes)
	if c.kind != kindRefusalWithCause {
		return
	}
	if number(c, &m.Cause, math.MaxUint8); m.Cause == NoCause {
		c.malformed("a cause is missing")
	}
	list(c, &m.Names, MaxMembers, func(name *string, c *codec) { text(c, name, maxNameBytes) })
}
