package paint

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

// playUntil shows each step of a game on a board, until one is the last.
func playUntil(b *Board, game *engine.Game, drive enginetest.Driver, last func() bool) {
	for done := false; !done; done = last() {
		before := game.Clone()
		events := game.Step(drive(game))
		b.SetTime(b.now+testStep, true)
		b.Set(Scene{Transition: Transition{game.Clone(), before}})
		b.ShowStep(events, b.now)
		b.Draw(1)
	}
}

func straightOn(*engine.Game) engine.Turns { return engine.Turns{} }

func TestJawsOpenForFoodAheadAndShutOverIt(t *testing.T) {
	game := enginetest.New(t, enginetest.Open(12, 12, 1))
	board := NewBoard(geometryOf(game, testCell), DefaultStyle())
	var jaws []float64
	playUntil(board, game, enginetest.Cycle, func() bool {
		jaws = append(jaws, board.poses[0].jaws)
		return game.Snake(0).Apples > 0
	})
	if last := len(jaws) - 1; jaws[last] != 0 || jaws[last-1] != 1 || !slices.Contains(jaws[:last], 0) {
		t.Errorf("on the way to an apple the jaws went %.1f", jaws)
	}
}

func TestABulgeRunsDownTheBodyAndIsGone(t *testing.T) {
	game := enginetest.New(t, enginetest.Open(30, 30, 1))
	enginetest.Grow(t, game, 20)
	board := NewBoard(geometryOf(game, 4), DefaultStyle())
	playUntil(board, game, enginetest.Cycle, func() bool { return len(board.bulges[0]) > 0 })
	var places []float64
	playUntil(board, game, enginetest.Cycle, func() bool {
		places = append(places, board.bulges[0]...)
		return len(board.bulges[0]) == 0
	})
	if !slices.IsSorted(places) || len(places) < 6 || fadeBehindHead(places[len(places)-1]-bulgeReach) > 0 {
		t.Errorf("the bulge was %.1f cells behind the head", places)
	}
}

func TestAWaitingSnakeBlinksAndFlicksButNotWhileATurnWaits(t *testing.T) {
	game := enginetest.New(t, enginetest.Open(20, 20, 1))
	for gaze, wantBlink := range map[engine.Direction]bool{engine.Straight: true, engine.Left: false} {
		board := NewBoard(geometryOf(game, 8), DefaultStyle())
		board.Set(Scene{Transition: Transition{Game: game}, Gaze: engine.Turns{gaze}})
		blinked, flicked, repaints := false, false, 0
		for frame := range 240 {
			board.SetTime(time.Duration(frame)*time.Second/60, true)
			repaints += min(len(board.Draw(1)), 1)
			blinked, flicked = blinked || board.poses[0].blink == 1, flicked || board.poses[0].tongue == 1
		}
		if blinked != wantBlink || !flicked || repaints > 120 {
			t.Errorf("looking %v: blinked %v, flicked %v, and repainted in %d of 240 frames", gaze, blinked, flicked, repaints)
		}
	}
}

func TestEndingsPlayOutAndLeaveTheStillPicture(t *testing.T) {
	for _, theme := range Themes() {
		for name, drive := range map[string]enginetest.Driver{"crash": straightOn, "win": enginetest.Cycle} {
			game, style := enginetest.New(t, enginetest.Open(6, 5, 1)), NewStyle(theme, theme.Skin)
			board := NewBoard(geometryOf(game, 10), style)
			playUntil(board, game, drive, game.Over)
			still, ended, moved := Still(game, board.geometry, style), board.now, 0
			for now := ended; board.Animating(); now += 100 * time.Millisecond {
				if now > ended+CelebrationTime+time.Second {
					t.Fatalf("%s: a %s never comes to rest", theme.ID, name)
				}
				board.SetTime(now, false)
				if board.Draw(1); !bytes.Equal(board.Picture().Pix, still.Pix) {
					moved++
				}
			}
			if moved < 10 || !bytes.Equal(board.Picture().Pix, still.Pix) {
				t.Errorf("%s: a %s moved in %d frames, or left something behind", theme.ID, name, moved)
			}
		}
	}
}

func TestReduceMotionLeavesOnlyTheGlide(t *testing.T) {
	style := DefaultStyle()
	style.ReduceMotion = true
	game := enginetest.New(t, enginetest.Open(6, 5, 1))
	board := NewBoard(geometryOf(game, 8), style)
	playUntil(board, game, enginetest.Cycle, func() bool {
		if board.Animating() || board.poses[0].jaws > 0 || !bytes.Equal(board.Picture().Pix, fresh(board.scene, board.geometry, style, 1).Pix) {
			t.Fatalf("step %d is decorated", game.Tick())
		}
		return game.Over()
	})
}

func TestPocketLCDIsCrispAndStepwise(t *testing.T) {
	game := enginetest.New(t, enginetest.Open(7, 7, 1))
	scene, geometry := Scene{Transition: step(game, engine.Turns{engine.Left})}, geometryOf(game, 30)
	for i, head := range Heads() {
		style := NewStyle(&lcd, Skin{Head: head, Body: Bodies()[i]})
		picture := fresh(scene, geometry, style, 0.3)
		if !bytes.Equal(picture.Pix, fresh(scene, geometry, style, 1).Pix) {
			t.Errorf("%s glides", head)
		}
		cells, tones := picture.Rect.Inset(geometry.Margin), map[uint8]bool{}
		for i := range cells.Dx() * cells.Dy() {
			at := cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))
			tones[picture.RGBAAt(at.X, at.Y).G] = true
		}
		if len(tones) > 10 {
			t.Errorf("%s has %d tones", head, len(tones))
		}
	}
}

func TestAChosenColorIsNeverAlsoARivals(t *testing.T) {
	for _, theme := range Themes() {
		for _, c := range append(theme.Colors(), "", "from a newer version") {
			style, seen := NewStyle(theme, Skin{Color: c}).WithPeople(2), map[SnakeColors]bool{}
			for _, snake := range style.Snakes {
				seen[snake.Colors] = true
			}
			if style.Snakes[0].Colors != theme.ColorsOf(c) || len(seen) != len(theme.colorNames) {
				t.Errorf("%s, %q: the snakes have %d colors, and the first is %v", theme.ID, c, len(seen), style.Snakes[0].Colors)
			}
		}
	}
}

func TestEveryChoiceHasATitleOfItsOwn(t *testing.T) {
	distinct := func(what string, count int, title func(i int) string) {
		seen := map[string]bool{"": true}
		for i := range count {
			if seen[title(i)] {
				t.Errorf("%s %d is called %q", what, i, title(i))
			}
			seen[title(i)] = true
		}
	}
	distinct("theme", len(Themes()), func(i int) string { return Themes()[i].Title().String() })
	distinct("head", len(Heads()), func(i int) string { return Heads()[i].Title().String() })
	distinct("body", len(Bodies()), func(i int) string { return Bodies()[i].Title().String() })
	distinct("food", len(Foods()), func(i int) string { return Foods()[i].Title().String() })
	for _, theme := range Themes() {
		distinct("color", len(theme.Colors()), func(i int) string { return theme.Colors()[i].Title().String() })
	}
}
