// Package challenge packs a game into a code that is short enough for a chat,
// and finds such a code again in whatever the chat has made of it.
//
// A code holds the game's setup and every turn, so it needs no server. Its
// layout is in docs/challenges.md.
package challenge

import (
	"errors"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/names"
)

// The limits keep the work of opening a code to a moment, whatever it claims.
const (
	// MaxLength is the most characters in a code.
	MaxLength = 16_000
	// MaxSteps, counted over all snakes, is about two hours of play.
	MaxSteps = 50_000
	// maxSetupBytes holds the largest board with a wall on every cell.
	maxSetupBytes = 32 << 10
)

// Challenge is a game to race, and who played it.
type Challenge struct {
	Game *replay.Replay
	// Name may be empty.
	Name string
}

// The reasons for refusing a code, or a game. Test for them with [errors.Is].
var (
	ErrNoCode   error = &refusal{"there is no challenge code in this text", msg.ChallengeNoCode}
	ErrCutShort error = &refusal{"the challenge code is cut short", msg.ChallengeCutShort}
	ErrDamaged  error = &refusal{"the challenge code is damaged", msg.ChallengeDamaged}
	ErrNewer    error = &refusal{"the challenge code is from a newer version of Snake", msg.ChallengeNewer}
	ErrTooLarge error = &refusal{"the challenge is too large for a code", msg.ChallengeTooLarge}
)

type refusal struct {
	text        string
	explanation func() msg.Text
}

func (r *refusal) Error() string { return r.text }

func (r *refusal) Explain() msg.Text { return r.explanation() }

// Code returns the challenge as letters and digits. A game that has not ended
// is given up at its last step.
func (c Challenge) Code() (string, error) {
	if c.Game.Steps() > MaxSteps/c.Game.Setup().Rules.Snakes {
		return "", ErrTooLarge
	}
	data, setupErr := appendSetup(nil, c.Game.Setup())
	turns, turnsErr := packTurns(c.Game)
	if err := errors.Join(setupErr, turnsErr); err != nil {
		return "", err
	}
	data = appendBlock(data, []byte(names.Clean(c.Name)))
	data = appendNumbers(data, c.Game.Steps(), c.Game.Score(0))
	return spell(append(data, turns...))
}

// Find opens the first good code in a text. If there is none, the error is
// about the one that came nearest.
func Find(text string) (Challenge, error) {
	data, err := read(text)
	if err != nil {
		return Challenge{}, err
	}
	return unpack(data)
}

// Check reports whether a text has a whole code, without the work of opening it.
func Check(text string) error {
	_, err := read(text)
	return err
}

func unpack(data []byte) (Challenge, error) {
	fields := &fieldReader{rest: data}
	setup, err := readSetup(fields)
	if err != nil {
		return Challenge{}, err
	}
	name, steps, score := fields.block(), fields.number(), fields.number()
	recorder, err := replay.Record(setup, replay.Meta{Kind: replay.Ghost})
	switch {
	case fields.failed, err != nil, !CanRace(setup):
		return Challenge{}, ErrDamaged
	case steps > MaxSteps/setup.Rules.Snakes:
		return Challenge{}, ErrTooLarge
	}
	playTurns(recorder, fields.rest, steps)
	recorder.Quit()
	game := recorder.Replay()
	if game.Steps() != steps || game.Score(0) != score {
		return Challenge{}, ErrDamaged
	}
	return Challenge{Game: game, Name: names.Clean(string(name))}, nil
}

// CanRace reports whether a setup is for one player: a game alone, or a level.
func CanRace(setup engine.Setup) bool { return setup.Rules.Snakes == setup.Goal.Kind.Snakes() }
