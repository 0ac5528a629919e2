package achievement

import (
	"context"
	"maps"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/internal/progress"
)

func open(side int, change func(*engine.Setup)) engine.Setup {
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: side, Height: side}), Seed: 1}
	change(&setup)
	return setup
}

func plain(*engine.Setup) {}

// played returns what a game of at most so many steps achieves, and its last position.
func played(t *testing.T, setup engine.Setup, meta replay.Meta, steps int, steer func(*engine.Game) engine.Turns) (Progress, *engine.Game) {
	t.Helper()
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		t.Fatal(err)
	}
	for game := recorder.Game(); !game.Over() && game.Tick() < steps; {
		recorder.Step(steer(game))
	}
	recorder.Quit()
	return OfReplay(recorder.Replay(), progress.NewMeter(context.Background(), nil)), recorder.Game()
}

func by(b bot.Bot) func(*engine.Game) engine.Turns {
	return func(g *engine.Game) engine.Turns { return engine.Turns{b.Turn(g, 0)} }
}

// clockwise turns right only at an edge.
func clockwise(g *engine.Game) engine.Turns {
	s := g.Snake(0)
	for _, d := range engine.Directions() {
		if !g.Size().Contains(s.Head.Moved(s.Heading)) && turnsLeft(d, s.Heading) {
			return engine.Turns{d}
		}
	}
	return engine.Turns{}
}

func TestFillingABoard(t *testing.T) {
	setup := open(8, plain)
	for kind, want := range map[replay.Kind]bool{replay.Ranked: true, replay.Ghost: true, replay.Autopilot: false, replay.TestPlay: false} {
		pilot, err := bot.NewAutopilot(setup)
		if err != nil {
			t.Fatal(err)
		}
		p, _ := played(t, setup, replay.Meta{Kind: kind}, 10_000, by(pilot))
		for _, id := range []ID{FirstCourse, FullHouse, FourCorners} {
			if ByID(id).Earned(p) != want {
				t.Errorf("%v: %s is %d of %d", kind, id, ByID(id).Done(p), ByID(id).Goal)
			}
		}
	}
}

func TestGoingRoundTheEdge(t *testing.T) {
	if !turnsLeft(engine.Up, engine.Left) || turnsLeft(engine.Up, engine.Right) || turnsLeft(engine.Up, engine.Up) {
		t.Error("left is not left")
	}
	p, final := played(t, open(6, func(s *engine.Setup) { s.Rules.Apples = 10 }), replay.Meta{}, 200, clockwise)
	if eaten := final.Snake(0).Apples; eaten == 0 || p[rightApples] != eaten || p[corners] != 4 || p[tailSteps] != 0 {
		t.Errorf("%d apples gave %v", eaten, p)
	}
	p, final = played(t, open(20, plain), replay.Meta{}, 400, by(bot.NewRival(bot.Sharp, 1)))
	if eaten := final.Snake(0).Apples; p[rightApples] >= mealApples || p[quickApples] == 0 || p[quickApples] >= eaten {
		t.Errorf("%d apples by the shortest ways gave %v", eaten, p)
	}
}

func TestChasingTheTail(t *testing.T) {
	// The snake grows to 12, and then runs round a ring of as many cells.
	ring := []engine.Direction{engine.Up, engine.Right, engine.Down, engine.Left}
	longest := 0
	for seed := range uint64(10) {
		rival, since := bot.NewRival(bot.Sharp, 1), 0
		p, _ := played(t, open(20, func(s *engine.Setup) { s.Seed, s.Rules.Edges = seed, engine.Wrap }), replay.Meta{}, 300, func(g *engine.Game) engine.Turns {
			if g.Snake(0).Length < chaseLength {
				return by(rival)(g)
			}
			since++
			return engine.Turns{ring[since/3%len(ring)]}
		})
		longest = max(longest, p[tailSteps])
	}
	if longest < ByID(Ouroboros).Goal {
		t.Errorf("the longest chase was %d steps", longest)
	}
}

func TestPortalsAreNotWrappingEdges(t *testing.T) {
	straight := func(*engine.Game) engine.Turns { return engine.Turns{} }
	setup := open(10, func(s *engine.Setup) {
		s.Rules.Edges, s.Map.Starts = engine.Wrap, []engine.Start{{Head: engine.Cell{X: 4, Y: 5}, Heading: engine.Right}}
	})
	if p, _ := played(t, setup, replay.Meta{}, 30, straight); p[portals] != 0 {
		t.Errorf("without portals: %v", p)
	}
	setup.Map.Portals = []engine.Portal{{A: engine.Cell{X: 8, Y: 5}, B: engine.Cell{X: 0, Y: 5}}}
	if p, _ := played(t, setup, replay.Meta{}, 4+2*7, straight); p[portals] != 3 {
		t.Errorf("after three passes: %v", p)
	}
}

func TestStars(t *testing.T) {
	setup, rival := open(20, func(s *engine.Setup) { s.Rules.Mode, s.Rules.Edges = engine.Arcade, engine.Wrap }), bot.NewRival(bot.Sharp, 1)
	if p, final := played(t, setup, replay.Meta{}, 600, by(rival)); p[starsInARow] < 2 || p[starsInARow] > final.Snake(0).Stars {
		t.Errorf("%d stars gave %v", final.Snake(0).Stars, p)
	}
	w := watcher{progress: Progress{}}
	for _, left := range []int{9, 9, 0, lateSteps} {
		kind := engine.AteStar
		if left == 0 {
			kind = engine.StarExpired
		}
		w.follow(engine.Event{Kind: kind}, engine.Star{StepsLeft: left})
	}
	if want := (Progress{starsInARow: 2, lateStar: 1}); !maps.Equal(w.progress, want) {
		t.Errorf("got %v, want %v", w.progress, want)
	}
}

func TestOnlyRivalsCountAsBeaten(t *testing.T) {
	setup := open(20, func(s *engine.Setup) {
		s.Rules.Snakes, s.Map.Starts = 3, []engine.Start{
			{Head: engine.Cell{X: 5, Y: 10}, Heading: engine.Right},
			{Head: engine.Cell{X: 6, Y: 8}, Heading: engine.Down}, {Head: engine.Cell{X: 7, Y: 13}, Heading: engine.Up},
		}
	})
	for people, want := range map[int]int{1: 2, 2: 1, 3: 0} {
		p, _ := played(t, setup, replay.Meta{Kind: replay.Versus, Players: make([]string, people)}, 9, func(*engine.Game) engine.Turns { return engine.Turns{} })
		if p[rivalsBeaten] != want || p[cutOffs] != want || p[apples] != 0 {
			t.Errorf("%d people: %v", people, p)
		}
	}
}

func TestWhatARecordProves(t *testing.T) {
	three := engine.TwistsOf(engine.Bricks, engine.Dark, engine.Keys)
	for name, c := range map[string]struct {
		change func(*engine.Setup)
		more   Progress
	}{
		"normal":  {plain, nil},
		"hard":    {func(s *engine.Setup) { s.Rules = s.Rules.With(engine.Hard) }, Progress{hardApples: 12}},
		"twisted": {func(s *engine.Setup) { s.Rules.Twists = three }, Progress{mixedApples: 12, twistSet: int(three)}},
	} {
		got := OfRecord(Record{Category: category.Of(open(20, c.change), replay.Meta{}), Apples: 12, Stars: 1, Length: 15, Millis: 31_000})
		if want := c.more.Merged(Progress{apples: 12, length: 15, modeSet: 1, mapSet: 1}); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	own := category.Of(open(20, func(s *engine.Setup) { s.Rules.Mode, s.Map.Walls = engine.Rush, []engine.Cell{{X: 1, Y: 2}} }), replay.Meta{})
	if got, want := OfRecord(Record{Category: own, Apples: 10, Millis: 30_000}), (Progress{apples: 10, quickApples: 10, rushApples: 10, ownMapApples: 10, modeSet: 4}); !maps.Equal(got, want) {
		t.Errorf("on an own map: got %v, want %v", got, want)
	}
	zen := category.Of(open(20, func(s *engine.Setup) { s.Rules.Twists = engine.TwistsOf(engine.Zen) }), replay.Meta{})
	if got := OfRecord(Record{Category: zen, Apples: 397, Length: 400, Cause: engine.Won}); !maps.Equal(got, Progress{twistSet: 1 << engine.Zen}) {
		t.Errorf("in Zen: %v", got)
	}
}

func TestDays(t *testing.T) {
	first := daily.Date{Year: 2026, Month: 12, Day: 30}
	day := func(n int, twisted bool, medal daily.Medal) Day {
		return Day{first.AddDays(n), daily.Challenge{Date: first.AddDays(n), Twisted: twisted}.Targets()[medal]}
	}
	got := OfDays(
		[]Day{day(0, false, daily.Gold), day(1, false, daily.NoMedal), day(2, false, daily.Silver), day(4, false, daily.Bronze)},
		[]Day{day(3, true, daily.Bronze), day(4, true, daily.NoMedal), day(5, true, daily.Gold)})
	if want := (Progress{streak: 3, goldMedals: 2, twistMedals: 2}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMergingKeepsTheBestAndChangesNeither(t *testing.T) {
	a, b := Progress{apples: 5, mapSet: 0b011, "later-set": 1}, Progress{apples: 3, length: 9, mapSet: 0b110, "later-set": 2}
	want := Progress{apples: 5, length: 9, mapSet: 0b111, "later-set": 3}
	if !maps.Equal(a.Merged(b), want) || !maps.Equal(b.Merged(a).Merged(a), want) || len(a) != 3 || b[apples] != 3 || ByID(Sightseer).Done(want) != 3 {
		t.Errorf("%v and %v give %v", a, b, a.Merged(b))
	}
}

// The game does this on the UI thread, at its start and after each game.
func BenchmarkThreeYearsOfDays(b *testing.B) {
	var days []Day
	for n := range 3 * 365 {
		days = append(days, Day{daily.Date{Year: 2026, Month: 1, Day: 1}.AddDays(n), 30})
	}
	for b.Loop() {
		OfDays(days, days)
	}
}
