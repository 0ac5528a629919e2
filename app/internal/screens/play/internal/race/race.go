// Package race says who won a race against a ghost.
package race

import (
	"cmp"
	"math"
	"time"

	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/stopwatch"
)

// Opponent is a ghost, and how its game ended.
type Opponent struct {
	// name is empty if nobody knows who played it.
	name  msg.Text
	final *engine.Game
}

// NewOpponent looks at the end of a ghost's game, and leaves it at its start.
func NewOpponent(ghost *replay.Player, name string) Opponent {
	ghost.Seek(math.MaxInt)
	defer ghost.Seek(0)
	return Opponent{msg.Verbatim(name), ghost.Game().Clone()}
}

// Caption says whose challenge it is, if that is known.
func (o Opponent) Caption() msg.Text {
	if o.name.IsEmpty() {
		return msg.Text{}
	}
	return msg.ChallengeFrom(o.name)
}

// Verdict says who won, and whether that is the player.
func (o Opponent) Verdict(mine *engine.Game) (text msg.Text, won bool) {
	switch lead, named := compare(mine, o.final), !o.name.IsEmpty(); {
	case lead == 0:
		return msg.PlayDraw(), false
	case lead > 0 && named:
		return msg.ChallengeYouBeat(o.name), true
	case lead > 0:
		return msg.PlayGhostBeaten(), true
	case named:
		return msg.ChallengeWins(o.name), false
	default:
		return msg.ChallengeGhostWins(), false
	}
}

// Judge puts the verdict on a result's card, above the opponent's figures.
func (o Opponent) Judge(result *card.Card, mine *engine.Game) {
	if result.Score.Verdict, result.Score.Good = o.Verdict(mine); result.Score.Good {
		result.Emblem = card.Trophy
	}
	result.Rows = append(result.Rows, ui.Note(o.Figures()))
}

// Figures gives the opponent's score and time.
func (o Opponent) Figures() msg.Text {
	score := msg.Number(o.final.Snake(0).Score)
	took := msg.Decimal(stopwatch.Tenths(time.Duration(o.final.ElapsedMillis()) * time.Millisecond))
	if o.name.IsEmpty() {
		return msg.ChallengeGhostResult(score, took)
	}
	return msg.ChallengeTheirResult(o.name, score, took)
}

// compare is positive if a is the better game. Stars count most. Then a win
// beats any score, and of two wins the quicker is better.
func compare(a, b *engine.Game) int {
	return cmp.Or(
		cmp.Compare(a.Progress().Stars.Count(), b.Progress().Stars.Count()),
		cmp.Compare(stepsToWin(b), stepsToWin(a)),
		cmp.Compare(a.Progress().Done, b.Progress().Done),
		cmp.Compare(a.Snake(0).Score, b.Snake(0).Score))
}

func stepsToWin(game *engine.Game) int {
	if cause := game.Snake(0).Cause; cause != engine.Won && cause != engine.ReachedGoal {
		return math.MaxInt
	}
	return game.Tick()
}
