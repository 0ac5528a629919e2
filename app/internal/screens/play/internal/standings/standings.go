// Package standings tells how a match of several snakes stands: here, online
// and in a replay alike.
package standings

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/rounds"
	"github.com/snake/snake/widgets"
)

// Name returns a snake's name. Those beyond the named ones are numbered as rivals.
func Name(names []msg.Text, snake int) msg.Text {
	if snake < len(names) {
		return names[snake]
	}
	return msg.PlayRival(msg.Number(snake + 1 - len(names)))
}

// Of describes a game's snakes for a tally. wins is nil for a round on its own.
func Of(game *engine.Game, style paint.Style, names []msg.Text, wins []int) []widgets.Standing {
	standings := make([]widgets.Standing, game.Rules().Snakes)
	for n := range standings {
		standings[n] = widgets.Standing{Name: Name(names, n).String(), SnakeStyle: style.Snakes[n], Out: !game.Snake(n).Alive()}
		if game.Rules().Match == engine.Feast {
			standings[n].Scored, standings[n].Points = true, game.Snake(n).Score
		}
		if wins != nil {
			standings[n].Wins, standings[n].Needed = wins[n], rounds.ToWin
		}
	}
	return standings
}

// Victory is who has won what.
type Victory struct {
	Name msg.Text
	// Yours is set if the winner is the only person at this screen.
	Yours bool
	// OfMatch is set if the round has decided the match.
	OfMatch bool
}

// Title announces the victory.
func (v Victory) Title() msg.Text {
	switch {
	case v.Yours && v.OfMatch:
		return msg.PlayYouWinMatch()
	case v.Yours:
		return msg.PlayYouWinRound()
	case v.OfMatch:
		return msg.PlayWinsMatch(v.Name)
	default:
		return msg.PlayWinsRound(v.Name)
	}
}

// Reason says what decided a round that is over.
func Reason(game *engine.Game) msg.Text {
	switch _, won := game.Winner(); {
	case game.Rules().Match == engine.Feast && won:
		return msg.Join(msg.PlayMostPoints(), msg.PlayFirstTo(rounds.ToWin))
	case game.Rules().Match == engine.Feast:
		return msg.PlayPointsTied()
	case game.Alive() == 0:
		return msg.PlayCrashedTogether()
	case game.Alive() == 1:
		return msg.Join(msg.PlayLastAlive(), msg.PlayFirstTo(rounds.ToWin))
	default:
		return msg.PlayFamine(engine.FamineSteps)
	}
}

// Row shows standings on a card, where no snake is dimmed for being out.
func Row(standings []widgets.Standing) fyne.CanvasObject {
	const perRow, rowHeight, widestStanding = 4, 38, 120
	for n := range standings {
		standings[n].Out = false
	}
	tally := widgets.NewTally()
	tally.Set(standings)
	return kit.Tall(float32(rowHeight*((len(standings)+perRow-1)/perRow)), kit.Arranged(func(box kit.Box) {
		box.Centered(min(box.W, kit.Dp(widestStanding)*float32(len(standings))), box.H).Place(tally)
	}, tally))
}
