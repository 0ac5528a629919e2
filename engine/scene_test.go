package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

// scene is a rule told as a picture, some moves, and the picture after them.
type scene struct {
	name   string
	mode   engine.Mode
	edges  engine.Edges
	eaten  int
	twists string
	match  engine.Match
	// boards has the two pictures side by side, in the marks of [engine.Stage].
	// A picture after that shows no apple leaves their places open, and
	// likewise those of a star and of all else that comes by chance.
	boards string
	// moves has a word for each step, and in it a letter for each snake:
	// u, r, d, l, or a dot for no turn.
	moves string
	// causes has a word for each snake.
	causes string
	// scores and events, of the last step, are checked if given.
	scores []int
	events []engine.EventKind
}

func runScenes(t *testing.T, scenes []scene) {
	t.Helper()
	for _, s := range scenes {
		t.Run(s.name, s.run)
	}
}

func (s scene) run(t *testing.T) {
	var before, after string
	for n, row := range strings.Fields(s.boards) {
		if n%2 == 0 {
			before += row + "\n"
		} else {
			after += row + "\n"
		}
	}
	game := stage(t, engine.Rules{Mode: s.mode, Edges: s.edges, Apples: 1, Twists: twists(t, s.twists), Match: s.match}, before, s.eaten)
	events := play(game, s.moves)

	got := enginetest.Draw(game)
	for food := range strings.SplitSeq("@*=Lkx_tmo%&$", "") {
		if !strings.Contains(after, food) {
			got = strings.ReplaceAll(got, food, ".")
		}
	}
	if got != after {
		t.Errorf("got\n%swant\n%s", got, after)
	}
	var causes []string
	var scores []int
	for n := range game.Rules().Snakes {
		causes, scores = append(causes, game.Snake(n).Cause.String()), append(scores, game.Snake(n).Score)
	}
	if got := strings.Join(causes, " "); got != s.causes || game.Over() == strings.Contains(got, "playing") {
		t.Errorf("causes %q, want %q; over: %t", got, s.causes, game.Over())
	}
	if s.scores != nil && !slices.Equal(scores, s.scores) {
		t.Errorf("scores %v, want %v", scores, s.scores)
	}
	if s.events != nil && !slices.Equal(kinds(events), s.events) {
		t.Errorf("events %v, want kinds %v", events, s.events)
	}
}

func twists(tb testing.TB, names string) engine.Twists {
	tb.Helper()
	set, err := engine.ParseTwists(names)
	if err != nil {
		tb.Fatal(err)
	}
	return set
}

func stage(tb testing.TB, rules engine.Rules, picture string, eaten int) *engine.Game {
	tb.Helper()
	game, err := engine.Stage(rules, picture, eaten)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

// play makes a scene's moves and returns the events of the last step.
func play(game *engine.Game, moves string) (events []engine.Event) {
	for word := range strings.FieldsSeq(moves) {
		var turns engine.Turns
		for n, letter := range word {
			turns[n] = engine.Direction(strings.IndexRune(".urdl", letter))
		}
		events = game.Step(turns)
	}
	return events
}

// laps takes a snake that heads right round and round a square of four cells.
func laps(steps int) string {
	return strings.Repeat("d l u r ", steps/4+1)[:2*steps]
}

func kinds(events []engine.Event) []engine.EventKind {
	var kinds []engine.EventKind
	for _, e := range events {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

func cell(x, y int) engine.Cell { return engine.Cell{X: x, Y: y} }
