// Package standings tells how a match of several snakes stands: here, online
// and in a replay alike.
package standings

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/widgets"
)

// Nobody stands for no snake.
const Nobody = -1

// Match is a match at one moment. Its slices go by snake.
type Match struct {
	Game  *engine.Game
	Style paint.Style
	// Names may stop short. The other snakes are numbered as rivals.
	Names []msg.Text
	// You is the snake of the only person at this screen, or [Nobody].
	You int
	// Wins counts rounds, of which Needed win the match. It is nil for a round on its own.
	Wins   []int
	Needed int
	// Matches counts the matches won so far. It may be nil.
	Matches []int
}

func (m Match) name(snake int) msg.Text {
	if snake < len(m.Names) {
		return m.Names[snake]
	}
	return msg.PlayRival(msg.Number(snake + 1 - len(m.Names)))
}

// Standings describes the snakes for a tally.
func (m Match) Standings() []widgets.Standing {
	rules := m.Game.Rules()
	standings := make([]widgets.Standing, rules.Snakes)
	for n := range standings {
		s, snake := &standings[n], m.Game.Snake(n)
		*s = widgets.Standing{Name: m.name(n).String(), SnakeStyle: m.Style.Snakes[n], Out: !snake.Alive()}
		if rules.TeamSize() > 1 {
			s.Team = rules.Team(n) + 1
		}
		if rules.Match == engine.Feast {
			s.Scored, s.Points = true, snake.Score
			if mate, ok := rules.Mate(n); ok {
				s.Points += m.Game.Snake(mate).Score
			}
		}
		if m.Wins != nil {
			s.Wins, s.Needed = m.Wins[n], m.Needed
		}
	}
	return standings
}
