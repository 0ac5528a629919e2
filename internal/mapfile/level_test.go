package mapfile_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
)

// level returns a file with settings from line 2, and a board of six by seven
// whose first and fifth rows are given.
func level(settings, top, starts string) string {
	const floor = "......"
	return strings.Join([]string{"snakemap 2", settings, top, floor, floor, floor, starts, floor, floor}, "\n")
}

func TestVersion2(t *testing.T) {
	text := sample(t, "v2.snakemap")
	result := decode(t, text, "")
	same(t, result.Warnings, nil)
	same(t, result.Map.Level, &engine.Level{
		Rules: engine.Rules{Edges: engine.Wrap, Speed: 1, Apples: 1, Snakes: 1, Twists: engine.TwistsOf(engine.Order)}, Seed: 7,
		Goal: engine.Goal{
			Kind: engine.Collect, Par: 40, Length: 5,
			Apples: []engine.Cell{cell(4, 3), cell(2, 3), cell(6, 3)}, Burrow: new(cell(1, 1)), Star: new(cell(7, 1)),
		},
	})
	written, err := mapfile.Encode(result.Map)
	same(t, err, nil)
	same(t, string(written), text)

	result.Map.Level = nil
	written, _ = mapfile.Encode(result.Map)
	same(t, strings.HasPrefix(string(written), "snakemap 1\n"), true)
}

func TestEveryKindOfGoalIsReadAndWritten(t *testing.T) {
	for settings, want := range map[string]engine.Goal{
		"goal = eat 4":                    {Kind: engine.Eat, Count: 4},
		"Goal = SURVIVE   90\npar=3":      {Kind: engine.Survive, Count: 90, Par: 3},
		"goal = fill":                     {Kind: engine.Fill},
		"goal = duel":                     {Kind: engine.Duel},
		"goal = duel 5\nrival = Ruthless": {Kind: engine.Duel, Count: 5, Rival: 2},
	} {
		m := decode(t, level(settings, "......", "^....^"), "").Map
		same(t, m.Level.Goal, want)
		same(t, rewrite(t, m), m)
	}
}

func TestFaultsOfALevelHaveAPlaceAndACause(t *testing.T) {
	const floor, start = "......", "..^..."
	for text, want := range map[string]string{
		level("", floor, start):                                       `line 1, column 1: a level needs a goal`,
		level("goal = dance", floor, start):                           `line 2, column 8: "goal" cannot be "dance": use eat N, collect, survive N`,
		level("goal = eat", floor, start):                             `line 2, column 8: "goal" cannot be "eat"`,
		level("goal = fill 3", floor, start):                          `line 2, column 8: "goal" cannot be "fill 3"`,
		level("goal = fill\nsteps = 3", floor, start):                 `line 3, column 1: the key "steps" is unknown: use one of name, order, apple-order, goal, par`,
		level("goal = fill\npar = -1", floor, start):                  `line 3, column 7: "par" cannot be "-1": use 0–9999`,
		level("goal = fill\napples = 2", floor, start):                `line 3, column 10: "apples" cannot be "2": use 1, 3, 5, 10`,
		level("goal = fill\ntwists = fog", floor, start):              `line 3, column 10: "twists" cannot be "fog": use none, bricks, warp, flip`,
		level("goal = fill\ntwists = zen,mines", floor, start):        `line 3, column 10: mines and Zen do not mix`,
		level("goal = fill\nrival = sharp", floor, start):             `line 3, column 1: only a duel has a rival`,
		level("goal = survive 9\ntwists = zen", floor, start):         `line 2, column 8: zen does not go with this goal`,
		level("goal = duel", floor, start):                            `line 2, column 8: a duel needs a second start`,
		level("goal = collect", floor, start):                         `line 2, column 8: the goal leaves nothing to do`,
		level("goal = eat 99", floor, start):                          `line 2, column 8: the snake would outgrow this board`,
		level("goal = eat 1", "*..*..", start):                        `line 3, column 4: a level has only one '*'`,
		level("goal = eat 1", "?.....", start):                        `line 3, column 1: '?' is not a cell`,
		level("goal = collect\napple-order = 1", "@@....", start):     `line 3, column 15: the apple-order needs a number for each apple`,
		"snakemap 2\ngoal = eat 1\no#...\n##...\n...^.\n.....\n.....": `line 3, column 1: the snake cannot reach (0, 0)`,
		"snakemap 2\ngoal = eat 1\n.....\n.....\n...^.\n...@.\n.....": `line 6, column 4: a snake starts on (3, 3)`,
		own("o.....", floor, floor, floor, start):                     `line 2, column 1: 'o' is not a cell`,
	} {
		_, err := mapfile.Decode([]byte(text), "")
		if _, placed := errors.AsType[*mapfile.SyntaxError](err); !placed || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q\ngot  %v\nwant %s", text, err, want)
		}
	}
}
