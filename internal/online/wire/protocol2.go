package wire

import (
	"encoding/binary"
	"time"
)

// The messages of this file need protocol 2.

const maxLookBytes = 24

// Look is a player's choice of snake, by the IDs that options store. A server
// passes on IDs that it does not know.
type Look struct{ Head, Body, Color string }

// Fitted returns the look without any ID that is too long for a message.
func (l Look) Fitted() Look {
	for _, id := range []*string{&l.Head, &l.Body, &l.Color} {
		if len(*id) > maxLookBytes {
			*id = ""
		}
	}
	return l
}

func (l *Look) fields(c *codec) {
	text(c, &l.Head, maxLookBytes)
	text(c, &l.Body, maxLookBytes)
	text(c, &l.Color, maxLookBytes)
}

// Profile sets how others see the sender.
type Profile struct {
	Name string
	Look Look
}

func (*Profile) kind() kind { return kindProfile }
func (m *Profile) fields(c *codec) {
	text(c, &m.Name, maxNameBytes)
	m.Look.fields(c)
}

// MaxToWin is the most that a host can choose.
const MaxToWin = 9

// SetRounds is the host's choice of how many rounds win a match.
type SetRounds struct{ ToWin int }

func (*SetRounds) kind() kind        { return kindSetRounds }
func (m *SetRounds) fields(c *codec) { toWin(c, &m.ToWin) }

func toWin(c *codec, rounds *int) {
	if number(c, rounds, MaxToWin); c.reading && *rounds == 0 {
		c.malformed("a match has no rounds")
	}
}

// MixTeams is the host's request for other pairs.
type MixTeams struct{}

func (*MixTeams) kind() kind    { return kindMixTeams }
func (*MixTeams) fields(*codec) {}

// Seed follows a round's last step. With it, the steps make a replay. Sooner,
// it would tell where food is going to appear.
type Seed struct{ Seed uint64 }

func (*Seed) kind() kind { return kindSeed }
func (m *Seed) fields(c *codec) {
	const size = 8
	switch {
	case !c.reading:
		c.data = binary.LittleEndian.AppendUint64(c.data, m.Seed)
	case len(c.data) < size:
		c.malformed("cut short")
	default:
		m.Seed, c.data = binary.LittleEndian.Uint64(c.data), c.data[size:]
	}
}

const (
	// HereEvery is how long a player whose snake is alive may send nothing. The
	// next step is then answered with a [Here].
	HereEvery = 200 * time.Millisecond
	// Overdue is how late a step, or a Here, may be before the link counts as
	// silent. It outlasts one lost packet.
	Overdue = 250 * time.Millisecond
)

// Here tells the room that its steps are arriving.
type Here struct {
	// Back answers a Lobby that lists the sender as not connected, and asks for
	// their snake again. The turns before it are out of date.
	Back bool
}

func (*Here) kind() kind        { return kindHere }
func (m *Here) fields(c *codec) { flags(c, &m.Back) }
