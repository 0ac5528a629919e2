package standings

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/widgets"
)

// RoundCard returns the result of a round that is over, without buttons.
func (m Match) RoundCard() card.Card {
	c := card.Card{Title: msg.PlayDraw(), Note: m.reason(), Rows: []fyne.CanvasObject{m.Row()}}
	if winner, ok := m.Game.Winner(); ok {
		c.Emblem, c.Title = card.Head(m.Style.Snakes[winner]), m.Victory(winner, false)
	}
	return c
}

// MatchCard returns the result of the match, without buttons: a podium, and
// from the second match on the tally of them all.
func (m Match) MatchCard(winner int) card.Card {
	c := card.Card{Title: m.Victory(winner, true), Rows: []fyne.CanvasObject{m.podium(winner)}}
	if m.Game.Rules().Match == engine.LastAlive {
		c.Note = m.cutOffLines(nil, 1)
	}
	if tally := m.matchTally(winner); tally != nil {
		c.Rows = append(c.Rows, tally)
	}
	return c
}

// Row shows the standings on a card, where no snake is dimmed for being out.
func (m Match) Row() fyne.CanvasObject {
	const perRow, rowHeight, widestStanding = 4, 38, 120
	standings := m.Standings()
	for n := range standings {
		standings[n].Out = false
	}
	tally := widgets.NewTally()
	tally.Set(standings)
	return kit.Tall(float32(rowHeight*((len(standings)+perRow-1)/perRow)), kit.Arranged(func(box kit.Box) {
		box.Centered(min(box.W, kit.Dp(widestStanding)*float32(len(standings))), box.H).Place(tally)
	}, tally))
}

// matchTally is nil until someone has won a match before this one.
func (m Match) matchTally(winner int) fyne.CanvasObject {
	rules := m.Game.Rules()
	var winners []int
	earlier := false
	for n, matches := range m.Matches {
		if matches > 0 {
			winners = append(winners, n)
			earlier = earlier || matches > 1 || rules.Team(n) != rules.Team(winner)
		}
	}
	if !earlier {
		return nil
	}
	slices.SortStableFunc(winners, func(a, b int) int { return cmp.Compare(m.Matches[b], m.Matches[a]) })
	var scores []msg.Text
	for _, n := range winners {
		scores = append(scores, msg.PartyMatchesOf(m.name(n), msg.Number(m.Matches[n])))
	}
	font := kit.Font{Size: 13, Bold: true, Tone: kit.Gold, Align: fyne.TextAlignCenter}
	return kit.NewParagraph(font, msg.PartyMatchesWon(msg.Join(scores...)))
}
