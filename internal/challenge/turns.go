package challenge

import (
	"math"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
)

// Each step asks whether a snake turned, and if so whether to the right.
// Players avoid walls and make for food, so the answers are counted apart for
// each outlook, and most of them then cost almost nothing.
//
// All that an outlook depends on is part of the format.

// prospect is what lies one way.
type prospect uint8

const (
	fatal prospect = iota
	awayFromFood
	towardsFood
	prospects
)

// habits is what a code has learnt so far of how one snake is steered.
type habits struct {
	// turns is by the prospect ahead, the better one to a side, and justTurned.
	turns [prospects][prospects][2]odds
	// rights is by the prospects to the left and to the right.
	rights     [prospects][prospects]odds
	justTurned uint8
}

// outlook is a snake's choice at one step.
type outlook struct {
	ahead, left, right engine.Direction
	turns, rights      *odds
}

func (h *habits) outlookOf(game *engine.Game, n int) outlook {
	ahead := game.HeadingAfter(n, engine.Straight)
	right := ahead%engine.Left + 1
	left, from := right.Opposite(), game.Snake(n).Head
	distance := foodDistance(game, from)
	prospectOf := func(d engine.Direction) prospect {
		var turns engine.Turns
		switch turns[n] = game.TurnFor(n, d); {
		case game.WouldCrash(n, turns):
			return fatal
		case foodDistance(game, from.Moved(d)) < distance:
			return towardsFood
		default:
			return awayFromFood
		}
	}
	toLeft, toRight := prospectOf(left), prospectOf(right)
	return outlook{ahead, left, right, &h.turns[prospectOf(ahead)][max(toLeft, toRight)][h.justTurned], &h.rights[toLeft][toRight]}
}

func (h *habits) note(turned bool) {
	if h.justTurned = 0; turned {
		h.justTurned = 1
	}
}

// foodDistance ignores whatever is in the way.
func foodDistance(game *engine.Game, from engine.Cell) int {
	least := math.MaxInt
	for apple := range game.Apples() {
		least = min(least, max(apple.X-from.X, from.X-apple.X)+max(apple.Y-from.Y, from.Y-apple.Y))
	}
	return least
}

func packTurns(r *replay.Replay) ([]byte, error) {
	player, err := replay.NewPlayer(r)
	if err != nil {
		return nil, err
	}
	answers, all := answerWriter{interval: wholeInterval}, make([]habits, r.Setup().Rules.Snakes)
	for game := player.Game(); !player.Done(); player.Step() {
		turns := player.NextTurns()
		for n := range all {
			o, heading := all[n].outlookOf(game, n), game.HeadingAfter(n, turns[n])
			turned := heading != o.ahead
			if answers.write(o.turns, turned); turned {
				answers.write(o.rights, heading == o.right)
			}
			all[n].note(turned)
		}
	}
	return answers.finish(), nil
}

// playTurns is the inverse of [packTurns]. Any data gives some game.
func playTurns(recorder *replay.Recorder, data []byte, steps int) {
	game := recorder.Game()
	answers, all := newAnswerReader(data), make([]habits, game.Rules().Snakes)
	for game.Tick() < steps && !game.Over() {
		var turns engine.Turns
		for n := range all {
			o := all[n].outlookOf(game, n)
			turned := answers.read(o.turns)
			switch {
			case !turned:
			case answers.read(o.rights):
				turns[n] = game.TurnFor(n, o.right)
			default:
				turns[n] = game.TurnFor(n, o.left)
			}
			all[n].note(turned)
		}
		recorder.Step(turns)
	}
}
