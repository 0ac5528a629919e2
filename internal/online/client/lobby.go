package client

import (
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/wire"
)

// Status is how the connection stands.
type Status uint8

const (
	// Connecting is before the room has answered.
	Connecting Status = iota
	// Connected is in the room.
	Connected
	// Reconnecting has lost the room, and is trying to get back in.
	Reconnecting
	// Closed is for good.
	Closed
)

// Lobby is a room at one moment. Nothing in it changes once it is posted.
type Lobby struct {
	Status Status
	// Reason is a sentence for the player on why the connection is Closed.
	Reason msg.Text
	// Unanswered means that it is Closed because no server answered, not because one refused.
	Unanswered bool
	// Notice is a sentence on why a request was refused. Only one Lobby has it.
	Notice msg.Text
	// Ping is the round trip, or 0 until it is known.
	Ping time.Duration
	// Silent means that the room is Connected, but nothing gets through.
	Silent bool
	// Extended is set if the server knows looks, renaming, the choice of rounds
	// and replays, and has a rival steer over a silent link.
	Extended bool

	Code wire.Code
	Link string
	// Token is the secret with which a later client gets this place.
	Token wire.Token
	// Public rooms are those that quick match fills.
	Public bool
	Rules  Rules
	// Seats is how many snakes the map has room for.
	Seats int
	// NewestRules is the highest version of the rules that both this game and the
	// server play. Later ones are not to be offered.
	NewestRules int

	// Lobby has State, Round, RoundWinner, MatchWinner, Rivals, Members and ToWin.
	wire.Lobby
	// Me is this device's entry in Members. Its Snake is the one to steer.
	Me wire.Member
	// Replay is that of the latest round, once it is over and if the Lobby is Extended.
	Replay *replay.Replay
}

// IsPlaying reports whether this device has a snake in a match that is under way.
func (l Lobby) IsPlaying() bool { return l.State.InMatch() && l.Me.Snake != wire.None }

// Owner returns the member who has a snake, such as the RoundWinner. It reports
// false for [wire.None], and for a snake whose player has left since the match.
func (l Lobby) Owner(snake int) (wire.Member, bool) {
	n := slices.IndexFunc(l.Members, func(m wire.Member) bool { return m.Snake == snake })
	if snake == wire.None || n < 0 {
		return wire.Member{}, false
	}
	return l.Members[n], true
}

// Rules are what a room's host chooses. The number of snakes is ignored.
type Rules struct {
	engine.Rules
	Map engine.Map
	// BuiltIn means that the map is the built-in one of its Name and Size, which
	// are then all that need be set. In a Lobby the map is always drawn out.
	BuiltIn bool
}

// DefaultRules returns the rules that a room has unless its maker chooses others.
func DefaultRules() Rules { return rulesFrom(wire.DefaultRules()) }

func rulesFrom(r wire.Rules) Rules {
	setup := r.Setup()
	return Rules{setup.Rules, setup.Map, r.BuiltIn}
}

func (r Rules) toWire() (wire.Rules, error) {
	r.Snakes = 2 // the fewest in a room, which rules out the twists for one
	if r.BuiltIn {
		r.Map = engine.Map{Name: r.Map.Name, Size: r.Map.Size}
	}
	if err := r.Validate(); err != nil {
		return wire.Rules{}, err
	}
	if _, err := engine.NewTerrain(r.Map, r.Edges); err != nil {
		return wire.Rules{}, err
	}
	rules := wire.NewRules(r.Rules, r.Map)
	rules.BuiltIn = r.BuiltIn
	return rules, nil
}
