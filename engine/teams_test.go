package engine_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/engine"
)

func causesOf(game *engine.Game) string {
	var causes []string
	for n := range game.Rules().Snakes {
		causes = append(causes, game.Snake(n).Cause.String())
	}
	return strings.Join(causes, " ")
}

func TestTeams(t *testing.T) {
	const four = `
		>>A......
		>>B......
		>>C......
		>>D......
		@........`
	for name, c := range map[string]struct {
		board, moves, causes string
		over                 bool
	}{
		"a round goes on while two teams are left":     {four, "u... ...u", "wall playing playing snake", false},
		"it ends when the two that are left are mates": {four, "..uu", "won won snake snake", true},
		"one snake wins for its team":                  {four, "u.uu", "wall won snake snake", true},
		"mates crash into each other":                  {four, ".u..", "playing snake playing playing", false},
		"two snakes are not a team": {`
			>>A......
			.........
			>>B......
			.........
			@........`, "u.", "wall won", true},
		"the odd one out can win alone": {`
			>>A.>>B..
			.........
			>>C......
			.........
			@........`, "uu.", "wall wall won", true},
	} {
		game := stage(t, engine.Rules{Apples: 1, Teams: engine.Pairs}, c.board, 0)
		if play(game, c.moves); causesOf(game) != c.causes || game.Over() != c.over {
			t.Errorf("%s: %s, over %v", name, causesOf(game), game.Over())
		}
	}
}

func TestATeamIsAddedUp(t *testing.T) {
	// C is longer than A or B, and so has more points, but not than the two together.
	const board = `
		>>>>A.......
		>>>>B.......
		>>>>>C......
		>>D.........
		@...........`
	for _, c := range []struct {
		rules  engine.Rules
		causes string
	}{
		{engine.Rules{}, "limit limit won limit"},
		{engine.Rules{Teams: engine.Pairs}, "won won limit limit"},
		{engine.Rules{Match: engine.Feast}, "time time won time"},
		{engine.Rules{Match: engine.Feast, Teams: engine.Pairs}, "won won time time"},
	} {
		c.rules.Apples, c.rules.Edges = 1, engine.Wrap
		game := stage(t, c.rules, board, 0)
		for !game.Over() {
			game.Step(engine.Turns{})
		}
		if causesOf(game) != c.causes {
			t.Errorf("%v in teams %v: %s", c.rules.Match, c.rules.Teams, causesOf(game))
		}
	}
}

func TestWhoCutOffWhom(t *testing.T) {
	for name, c := range map[string]struct{ row1, row2, moves, want string }{
		"a body":               {">>>>A....", ".>>B.....", ".u.", "AB"},
		"a longer head":        {">>>A.B<<.", ".........", "...", "AB"},
		"equal heads":          {">>A.B<<..", ".........", "...", "AB BA"},
		"a wall":               {">>A......", ">>B......", "u..", ""},
		"two into a third one": {"...>>A...", "..>>>>>B.", "d.u", "BA BC"},
	} {
		game := stage(t, engine.Rules{Apples: 1}, c.row1+"\n"+c.row2+"\n...>>C...\n.........\n@........", 0)
		guess := game.Clone()
		guess.Predict(engine.Turns{})
		play(game, c.moves)
		var got []string
		for n := range 3 {
			for victim := range 3 {
				if game.CutOffs(n, victim) > 0 {
					got = append(got, string([]byte{"ABC"[n], "ABC"[victim]}))
				}
				if guess.CutOffs(n, victim) > 0 {
					t.Errorf("%s: a prediction counted", name)
				}
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}
