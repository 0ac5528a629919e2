package solo

import (
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
)

// nextMedal returns the first medal that neither a score nor the day's best has earned.
func (t target) nextMedal(score int) (next daily.Medal, open bool) {
	held := t.medals.Medal(max(score, t.score))
	return held + 1, held < daily.Gold
}

// medalWonIn reports whether a step reached the next medal.
func (t target) medalWonIn(c match.Change) bool {
	if !c.Stepped || !t.known {
		return false
	}
	next, open := t.nextMedal(c.Was.Game.Snake(0).Score)
	return open && c.Game.Snake(0).Score >= t.medals[next]
}

// showMedal adds to the result of a daily game its medal, and what the next one takes.
func (t target) showMedal(over *card.Card) {
	medal := t.medals.Medal(over.Score.Points)
	if medal != daily.NoMedal {
		over.Emblem, over.Title = card.Medal(medal), msg.Join(describe.Medal(medal), over.Title)
	}
	if next, open := t.nextMedal(over.Score.Points); open {
		over.Score.Verdict = msg.Join(over.Score.Verdict, msg.DailyNextMedal(describe.Medal(next), msg.Number(t.medals[next])))
	}
}
