package paint

import "github.com/snake/snake/engine"

// teamBodies are the four patterns that look least alike.
var teamBodies = [engine.MaxSnakes / 2]Body{SmoothBody, BeadBody, StripedBody, BlockBody}

// WithTeams gives each team a pattern of body, and each snake a tail in its
// mate's color. Heads stay as they are. Without teams nothing changes.
func (s Style) WithTeams(rules engine.Rules) Style {
	if rules.TeamSize() == 1 {
		return s
	}
	for n := range rules.Snakes {
		s.Snakes[n].Body = teamBodies[rules.Team(n)]
		if mate, ok := rules.Mate(n); ok {
			s.Snakes[n].Colors.Tail = s.Snakes[mate].Colors.Head
		}
	}
	return s
}
