package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestPace(t *testing.T) {
	for _, c := range []struct {
		mode          engine.Mode
		speed         engine.Speed
		eaten, millis int
		shown         engine.Speed
	}{
		{engine.Classic, 0, 0, 220, 0},
		{engine.Classic, 1, 0, 150, 1},
		{engine.Classic, 6, 99, 90, 6},
		{engine.Classic, 10, 0, 42, 10},
		{engine.Arcade, 2, 4, 138, 2},
		{engine.Arcade, 2, 5, 126, 3},
		{engine.Arcade, 0, 5, 208, 0},
		{engine.Arcade, 2, 500, 42, 10},
		{engine.Rush, 10, 0, 200, 0},
		{engine.Rush, 0, 3, 140, 2},
		{engine.Rush, 0, 7, 60, 9},
		{engine.Rush, 0, 8, 60, 9},
	} {
		game := stage(t, engine.Rules{Mode: c.mode, Speed: c.speed, Apples: 1}, ">>A@. ..... ..... ..... .....", c.eaten)
		if game.StepMillis() != c.millis || game.Speed() != c.shown {
			t.Errorf("%+v: %d ms, speed %d", c, game.StepMillis(), game.Speed())
		}
		if play(game, "."); game.ElapsedMillis() != int64(c.millis) {
			t.Errorf("%+v: the step took %d ms", c, game.ElapsedMillis())
		}
	}
}

func TestDifficulties(t *testing.T) {
	for want, rules := range map[engine.Difficulty]engine.Rules{
		engine.Easy:   {Edges: engine.Wrap, Speed: 0},
		engine.Normal: engine.DefaultRules(),
		engine.Hard:   {Edges: engine.Solid, Speed: 6},
		engine.Custom: {Edges: engine.Wrap, Speed: 2},
	} {
		if got := rules.Difficulty(); got != want || rules.With(want) != rules {
			t.Errorf("%+v is %v, want %v", rules, got, want)
		}
	}
	if got := engine.DefaultRules(); got != (engine.Rules{Mode: engine.Classic, Edges: engine.Solid, Speed: 2, Apples: 1, Snakes: 1}) {
		t.Errorf("the default is %+v", got)
	}
}

func TestOpenMapStartsInTheCentreAtEverySize(t *testing.T) {
	for _, width := range []int{5, 6, 7, 20, 100} {
		for _, height := range []int{5, 6, 7, 25, 100} {
			x, y := width/2, height/2
			game := enginetest.New(t, enginetest.Open(width, height, 0))
			body := slices.Collect(game.Body(0))
			if !slices.Equal(body, []engine.Cell{cell(x, y), cell(x, y+1), cell(x, y+2)}) || game.Snake(0).Heading != engine.Up {
				t.Errorf("%v: %v", game.Size(), body)
			}
		}
	}
}

func TestBadSetupsAreRefused(t *testing.T) {
	cells := func(x, y int) []engine.Cell { return []engine.Cell{cell(x, y)} }
	second := func(s *engine.Setup, x, y int) {
		s.Rules.Snakes, s.Map.Starts = 2, append(s.Map.Starts, engine.Start{Head: cell(x, y), Heading: engine.Right})
	}
	for want, spoil := range map[string]func(*engine.Setup){
		"unknown mode 3":                           func(s *engine.Setup) { s.Rules.Mode = 3 },
		"unknown kind of edge 2":                   func(s *engine.Setup) { s.Rules.Edges = 2 },
		"speed -1 is out of range":                 func(s *engine.Setup) { s.Rules.Speed = -1 },
		"speed 11 is out of range":                 func(s *engine.Setup) { s.Rules.Speed = 11 },
		"2 apples are not allowed":                 func(s *engine.Setup) { s.Rules.Apples = 2 },
		"0 snakes are not allowed":                 func(s *engine.Setup) { s.Rules.Snakes = 0 },
		"9 snakes are not allowed":                 func(s *engine.Setup) { s.Rules.Snakes = 9 },
		"starts for 1 snakes, not 2":               func(s *engine.Setup) { s.Rules.Snakes = 2 },
		"size 4x10 is out of range":                func(s *engine.Setup) { s.Map.Size.Width = 4 },
		"size 10x101 is out of range":              func(s *engine.Setup) { s.Map.Size.Height = 101 },
		"5 tiers":                                  func(s *engine.Setup) { s.Map.Tiers = make([][]engine.Cell, 5) },
		"wall at (10, 0) is outside":               func(s *engine.Setup) { s.Map.Walls = cells(10, 0) },
		"coming wall at (0, -1) is outside":        func(s *engine.Setup) { s.Map.Tiers = [][]engine.Cell{cells(0, -1)} },
		"portal at (0, 0) is on a cell that is":    func(s *engine.Setup) { s.Map.Portals = []engine.Portal{{}} },
		"start at (5, 5) has no heading":           func(s *engine.Setup) { s.Map.Starts[0].Heading = engine.Straight },
		"start at (5, 5) is not on a free cell":    func(s *engine.Setup) { s.Map.Walls = cells(5, 5) },
		"start at (-1, 5) is not on a free cell":   func(s *engine.Setup) { s.Map.Starts[0].Head.X = -1 },
		"start at (5, 6) is not on a free cell":    func(s *engine.Setup) { second(s, 5, 6) },
		"start at (5, 5) has no room for the body": func(s *engine.Setup) { s.Map.Tiers = [][]engine.Cell{cells(5, 7)} },
		"start at (5, 5) needs 3 free cells":       func(s *engine.Setup) { s.Map.Walls = cells(5, 2) },
		"start at (2, 6) needs 3 free cells":       func(s *engine.Setup) { second(s, 2, 6) },
	} {
		setup := enginetest.Open(10, 10, 0)
		spoil(&setup)
		if _, err := engine.New(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestLimitsEndTheGameAndKeepTheScore(t *testing.T) {
	for name, skip := range map[string][2]int{"steps": {engine.MaxSteps - 2, 0}, "turns": {0, engine.MaxTurns - 1}} {
		game := stage(t, engine.DefaultRules(), ">>A@. ..... ..... ..... @....", 0)
		game.SkipTo(skip[0], skip[1])
		if play(game, "r"); game.Over() {
			t.Errorf("the limit on %s came early", name)
		}
		if play(game, "d"); !game.Over() || game.Snake(0).Cause != engine.Limit || game.Snake(0).Score != 1 {
			t.Errorf("at the limit on %s: %+v", name, game.Snake(0))
		}
	}
}

func TestQuitEndsOnlyAGameInPlay(t *testing.T) {
	for moves, want := range map[string]engine.Cause{".": engine.Quit, "u": engine.HitWall} {
		game := stage(t, engine.DefaultRules(), ">>A.. ..... ..... ..... @....", 0)
		play(game, moves)
		game.Quit()
		if _, won := game.Winner(); won || !game.Over() || game.Snake(0).Cause != want {
			t.Errorf("after %q: %+v", moves, game.Snake(0))
		}
	}
}

func TestCrashNamesTheCellThatWasHit(t *testing.T) {
	for moves, want := range map[string]engine.Cell{".": cell(3, 0), "u": cell(2, 0)} {
		events := play(stage(t, engine.DefaultRules(), ">>A#. ..... ..... ..... @....", 0), moves)
		if !slices.Equal(events, []engine.Event{{Kind: engine.Crashed, Cell: want}}) {
			t.Errorf("after %q: %v", moves, events)
		}
	}
}
