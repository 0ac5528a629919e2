package journey

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
)

func eachLevel(t *testing.T, check func(*testing.T, Level)) {
	t.Helper()
	for _, level := range Levels() {
		t.Run(level.ID, func(t *testing.T) { check(t, level) })
	}
}

func TestEveryLevelIsProved(t *testing.T) {
	eachLevel(t, func(t *testing.T, level Level) {
		end, err := level.Verify()
		if err != nil {
			t.Fatalf("%v; run: go run ./internal/journey/design prove %d", err, level.Number)
		}
		goal, longest := level.Setup().Goal, end.ElapsedMillis()
		if goal.Star == nil || goal.Par == 0 {
			t.Error("a star comes for nothing")
		}
		if goal.Kind == engine.Survive {
			if apples := end.Snake(0).Apples; 5*goal.Par > 4*apples {
				t.Errorf("par is %d apples, which leaves less than a fifth of the proof's %d", goal.Par, apples)
			}
		} else {
			if 5*goal.Par < 6*end.Tick() {
				t.Errorf("par is %d steps, which leaves less than a fifth over the proof's %d", goal.Par, end.Tick())
			}
			longest = longest * int64(goal.Par) / int64(end.Tick())
		}
		if end.ElapsedMillis() < 30_000 || longest > 90_000 {
			t.Errorf("the proof lasts %d ms and par %d ms, want both from 30 to 90 s", end.ElapsedMillis(), longest)
		}
	})
}

func TestVerifyRefusesWhatProvesNothing(t *testing.T) {
	first, duel := Levels()[0], Levels()[LevelsPerWorld-1]
	proofOf := func(level Level) *replay.Replay {
		proof, err := level.Proof()
		if err != nil {
			t.Fatal(err)
		}
		return proof
	}
	redrawn, otherRival := first.Setup(), duel.Setup()
	redrawn.Map.Walls = redrawn.Map.Walls[1:]
	otherRival.Goal.Rival++
	walled := Levels()[1].Setup()
	crashed, err := replay.Record(walled, replay.Meta{Kind: replay.Level})
	if err != nil {
		t.Fatal(err)
	}
	for !crashed.Game().Over() {
		crashed.Step(engine.Turns{})
	}

	for name, c := range map[string]struct {
		setup engine.Setup
		proof *replay.Replay
		want  string
	}{
		"a wall less":   {redrawn, proofOf(first), "not a game of this level"},
		"another rival": {otherRival, proofOf(duel), "not a game of this level"},
		"a crash":       {walled, crashed.Replay(), "earns 0 of 3 stars"},
	} {
		if _, err := verify(c.setup, c.proof); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestLevelsFillAnUprightPhone(t *testing.T) {
	// At 320x568, 18 by 30 leaves each cell over 12 points beside the HUD.
	const widest, tallest = 18, 30
	eachLevel(t, func(t *testing.T, level Level) {
		size := level.Setup().Map.Size
		if percent := 100 * size.Width / size.Height; percent < 55 || percent > 67 || size.Width > widest || size.Height > tallest {
			t.Errorf("the board is %v, want about 3:5 and at most %dx%d", size, widest, tallest)
		}
	})
}

// An apple in a dead end could not be eaten alive, unless it turned the snake round.
func TestNoAppleCanFallInADeadEnd(t *testing.T) {
	eachLevel(t, func(t *testing.T, level Level) {
		setup := level.Setup()
		terrain, err := engine.NewTerrain(setup.Map, setup.Rules.Edges)
		if err != nil {
			t.Fatal(err)
		}
		for i := range setup.Map.Size.Area() {
			cell, ways := setup.Map.Size.Cell(i), 0
			for _, d := range engine.Directions() {
				if next, ok := terrain.Next(cell, d); ok && terrain.Free(next) {
					ways++
				}
			}
			if terrain.Free(cell) && ways < 2 && !setup.Rules.Twists.Has(engine.Flip) {
				t.Errorf("%v is a dead end", cell)
			}
		}
	})
}

func TestWorldsBringInTheirTwistsOneAtATime(t *testing.T) {
	var met engine.Twists
	for _, world := range Worlds() {
		var brought engine.Twists
		for _, level := range Levels()[world.First-1 : world.Last] {
			setup := level.Setup()
			fresh := setup.Rules.Twists &^ met
			met |= fresh
			if brought |= fresh; len(fresh.Names()) > 1 {
				t.Errorf("level %d brings in %v at once", level.Number, fresh)
			}
			if isDuel := setup.Goal.Kind == engine.Duel; isDuel != (level.Number == world.Last) || level.World != world {
				t.Errorf("level %d of %s has the goal %v", level.Number, level.World.Title(), setup.Goal.Kind)
			}
		}
		if brought != world.Twists {
			t.Errorf("%s brings in %v, want %v", world.Title(), brought, world.Twists)
		}
	}
}

func TestAReplayIsTracedToItsLevel(t *testing.T) {
	eachLevel(t, func(t *testing.T, level Level) {
		proof, err := level.Proof()
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := LevelOf(proof.Setup()); got != level {
			t.Errorf("its proof is of level %d", got.Number)
		}
	})
	redrawn, plain := Levels()[0].Setup(), Levels()[0].Setup()
	redrawn.Map.Walls, plain.Goal = redrawn.Map.Walls[1:], engine.Goal{}
	for name, setup := range map[string]engine.Setup{"a wall less": redrawn, "no goal": plain} {
		if got, ok := LevelOf(setup); ok {
			t.Errorf("%s: taken for level %d", name, got.Number)
		}
	}
}

func TestTableMatchesTheFiles(t *testing.T) {
	eachLevel(t, func(t *testing.T, level Level) {
		if name := level.Setup().Map.Name; name != level.Title().String() {
			t.Errorf("the file says %q, and the catalogue %q", name, level.Title())
		}
	})
	if all, err := fs.Glob(files, "*/*"); err != nil || len(all) != 2*LevelCount {
		t.Errorf("found %d files (%v), want a map and a proof for each level", len(all), err)
	}
	for _, number := range []int{-1, 0, LevelCount + 1} {
		if _, ok := LevelAt(number); ok {
			t.Errorf("there is a level %d", number)
		}
	}
}
