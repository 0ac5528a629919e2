package wire

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

// Intent is the room that a [Hello] asks for.
type Intent uint8

const (
	// Join asks for the room with a given code.
	Join Intent = iota
	// Create asks for a new private room.
	Create
	// Quick asks for any public room that is waiting for players.
	Quick
)

// Token is the secret with which a dropped member gets their place back.
type Token string

const maxTokenBytes = 64

// Hello is a client's first message.
type Hello struct {
	// Version is the protocol that this message is written in: see [HelloVersion].
	Version   int
	Intent    Intent
	Name      string
	Spectator bool
	// Code and Token go with Join.
	Code  Code
	Token Token
	// Rules and Rivals go with Create.
	Rules  Rules
	Rivals Rivals
}

func (*Hello) kind() kind { return kindHello }
func (m *Hello) fields(c *codec) {
	if number(c, &m.Version, maxCount); c.reading && (m.Version < FirstProtocol || m.Version > NewestProtocol) {
		c.fail(&VersionError{m.Version})
	}
	number(c, &m.Intent, Quick)
	text(c, &m.Name, maxNameBytes)
	flags(c, &m.Spectator)
	switch m.Intent {
	case Join:
		text(c, &m.Code, codeLength)
		text(c, &m.Token, maxTokenBytes)
	case Create:
		m.Rules.fields(c)
		m.Rivals.fields(c)
	}
}

// Ping asks for a [Pong], and shows that the client is still there.
type Ping struct {
	// Sent is by the client's clock.
	Sent time.Duration
}

func (*Ping) kind() kind        { return kindPing }
func (m *Ping) fields(c *codec) { millis(c, &m.Sent) }

// Ready sets or clears the sender's ready mark.
type Ready struct{ Ready bool }

func (*Ready) kind() kind        { return kindReady }
func (m *Ready) fields(c *codec) { flags(c, &m.Ready) }

// Sit takes a seat, or gives it up to watch.
type Sit struct{ Seated bool }

func (*Sit) kind() kind        { return kindSit }
func (m *Sit) fields(c *codec) { flags(c, &m.Seated) }

// SetRules is the host's choice of rules.
type SetRules struct{ Rules Rules }

func (*SetRules) kind() kind        { return kindSetRules }
func (m *SetRules) fields(c *codec) { m.Rules.fields(c) }

// Rivals is how many empty seats the computer may fill, and how well it plays.
type Rivals struct {
	Count    int
	Strength bot.Strength
}

// DefaultRivals are those of a new room.
var DefaultRivals = Rivals{Strength: bot.Sharp}

// MaxRivals leaves a seat for one person.
const MaxRivals = engine.MaxSnakes - 1

// For returns the nearest rivals that the other side knows.
func (r Rivals) For(other Versions) Rivals {
	if !other.Extended() {
		r.Strength = min(r.Strength, bot.Ruthless)
	}
	return r
}

func (r *Rivals) fields(c *codec) {
	number(c, &r.Count, MaxRivals)
	number(c, &r.Strength, bot.Master)
}

// SetRivals is the host's choice of rivals.
type SetRivals struct{ Rivals Rivals }

func (*SetRivals) kind() kind        { return kindSetRivals }
func (m *SetRivals) fields(c *codec) { m.Rivals.fields(c) }

// Turn steers the sender's snake in the step that leads to Tick.
type Turn struct {
	// Round is the ID of a [Round].
	Round, Snake, Tick int
	Direction          engine.Direction
}

func (*Turn) kind() kind { return kindTurn }
func (m *Turn) fields(c *codec) {
	number(c, &m.Round, maxCount)
	number(c, &m.Snake, engine.MaxSnakes-1)
	number(c, &m.Tick, maxCount)
	heading(c, &m.Direction)
}

func heading(c *codec, d *engine.Direction) {
	if number(c, d, engine.Left); c.reading && *d == engine.Straight {
		c.malformed("a direction is missing")
	}
}

// Leave gives up the sender's place at once.
type Leave struct{}

func (*Leave) kind() kind    { return kindLeave }
func (*Leave) fields(*codec) {}
