package engine

// Teams says whether snakes win alone or together.
type Teams uint8

const (
	// NoTeams has each snake play for itself.
	NoTeams Teams = iota
	// Pairs puts snakes 0 and 1 in a team, 2 and 3 in the next, and so on. An
	// odd one out plays alone. Mates still crash into each other.
	Pairs
)

// MinTeamSnakes is the fewest snakes for which [Pairs] changes anything.
const MinTeamSnakes = 3

var teamsNames = []string{"none", "pairs"}

func parseTeams(text string) (Teams, error) { return parseName[Teams]("teams", teamsNames, text) }

// String returns "none" or "pairs".
func (t Teams) String() string { return nameOf(teamsNames, t) }

// TeamSize returns how many snakes make a full team: 2 or 1.
func (r Rules) TeamSize() int {
	if r.Teams == Pairs && r.Snakes >= MinTeamSnakes {
		return 2
	}
	return 1
}

// Team returns the team of snake n, counted from 0. Without teams it is n.
func (r Rules) Team(n int) int { return n / r.TeamSize() }

// Mate returns the other snake in the team of snake n, if it has one.
func (r Rules) Mate(n int) (int, bool) { return n ^ 1, r.TeamSize() == 2 && n^1 < r.Snakes }

// oneTeamLeft reports whether all the snakes in play, of which there are some, are on one side.
func (g *Game) oneTeamLeft() bool {
	if alive := g.Alive(); alive != 2 || g.setup.Rules.Teams == NoTeams {
		return alive == 1
	}
	for n, p := range g.participants() {
		if mate, ok := g.setup.Rules.Mate(n); ok && p.cause == Playing && g.players[mate].cause == Playing {
			return true
		}
	}
	return false
}

// letBestWin adds up a measure for each team, over its snakes that have a
// cause, and lets those of the best team win. A tie for the best is a draw.
func (g *Game) letBestWin(among Cause, measure func(n int) int) {
	rules := &g.setup.Rules
	var totals [MaxSnakes]int64
	for n := range g.participants() {
		if g.players[n].cause == among {
			totals[rules.Team(n)] += int64(measure(n))
		}
	}
	best, tied := -1, true
	for n := range g.participants() {
		switch team := rules.Team(n); {
		case g.players[n].cause != among, team == best:
		case best < 0 || totals[team] > totals[best]:
			best, tied = team, false
		case totals[team] == totals[best]:
			tied = true
		}
	}
	for n := range g.participants() {
		if !tied && rules.Team(n) == best && g.players[n].cause == among {
			g.players[n].cause = Won
		}
	}
}
