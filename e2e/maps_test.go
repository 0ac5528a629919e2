//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
	"github.com/snake/snake/internal/mapfile"
)

// draftCell returns the middle of a cell of the editor's board, which must all be in view.
func draftCell(t *testing.T, game rigtest.Game, x, y int) image.Point {
	t.Helper()
	game.Must(game.WaitLayout())
	board := game.Control("Board")
	var width, height int
	if _, err := fmt.Sscanf(board.Value, "%dx%d", &width, &height); err != nil {
		t.Fatal(err)
	}
	box := image.Rect(board.Box[0], board.Box[1], board.Box[2], board.Box[3])
	return box.Min.Add(image.Pt(box.Dx()*(2*x+1)/(2*width), box.Dy()*(2*y+1)/(2*height)))
}

func waitForFile(game rigtest.Game, pattern string) {
	game.Must(game.Until(pattern, func() (found bool) {
		game.Must(filepath.WalkDir(game.Home, func(path string, _ fs.DirEntry, _ error) error {
			matched, err := filepath.Match(pattern, filepath.Base(path))
			found = found || matched
			return err
		}))
		return found
	}))
}

func wantCrashAt(t *testing.T, game rigtest.Game, head rig.Cell) {
	t.Helper()
	over := game.Wait(rig.Msg("over"))
	var last rig.Cell
	for _, event := range game.Events() {
		if event.Msg == "step" {
			last = event.Head
		}
	}
	if over.Cause != "wall" || last != head {
		t.Errorf("the game ended by %q at %v, want a wall at %v", over.Cause, last, head)
	}
}

func TestAMapWithAPortalIsDrawnSavedAndPlayedAfterARelaunch(t *testing.T) {
	game := rigtest.Launch(t, rig.Options{})
	game.Choose("Maps", "New map")
	game.Drag(draftCell(t, game, 1, 8), draftCell(t, game, 6, 8))
	game.Press("4")
	game.Click(draftCell(t, game, 10, 6))
	game.Click(draftCell(t, game, 3, 15))
	game.Press("v")
	game.Answer("Wormhole")
	game.Wait(rig.Notice("Saved"))
	game.Must(game.CloseWindow())
	_, err := game.WaitExit()
	game.Must(err)

	game.Must(game.Launch())
	game.Choose("Maps", "Wormhole", "Play")
	if start := game.Wait(rig.Msg("start")); start.Map != "Wormhole" {
		t.Errorf("the game is on %q", start.Map)
	}
	game.Press("Up")
	for _, want := range []rig.Cell{{10, 9}, {10, 8}, {10, 7}, {3, 14}, {3, 13}} {
		if step := game.Wait(rig.Msg("step")); step.Head != want {
			t.Fatalf("step %d is to %v, want %v", step.Tick, step.Head, want)
		}
	}
	wantCrashAt(t, game, rig.Cell{3, 9})
}

func TestAnUnsavedMapSurvivesAKill(t *testing.T) {
	game := rigtest.Launch(t, rig.Options{})
	game.Choose("Maps", "New map")
	game.Control("Board")
	game.Press("shift+Up", "space") // a wall five cells ahead of the start
	waitForFile(game, "draft.json")
	game.Must(game.Kill())

	game.Must(game.Launch())
	game.WaitValue("Maps", "unsaved")
	game.Choose("Maps", "Continue drawing")
	game.Press("t")
	game.Wait(rig.Msg("start"))
	game.Press("Up")
	wantCrashAt(t, game, rig.Cell{10, 6})
	game.Choose("Editor")
	game.Wait(rig.Screen("editor"))
}

func TestAMapIsDrawnByTouch(t *testing.T) {
	game := rigtest.Launch(t, rig.Options{Driver: rig.Mobile})
	game.Tap("Maps", "New map")
	finger := func(x, y int) image.Point { return draftCell(t, game, x, y) }

	// A new phone has the Tall board, where the snake goes up column 7.
	// A quick stroke stops short of the snake's way, and must not coast across
	// it. The next begins at once, and does cross it.
	game.Drag(finger(0, 6), finger(6, 6))
	game.Drag(finger(13, 3), finger(4, 3))
	game.Click(game.Control("Test").Center())
	game.Wait(rig.Msg("start"))
	game.Drag(image.Pt(40, 400), image.Pt(40, 200))
	wantCrashAt(t, game, rig.Cell{7, 4})
}

func TestALevelIsMadeAndTestedByTouch(t *testing.T) {
	game := rigtest.Launch(t, rig.Options{Driver: rig.Mobile})
	game.Tap("Maps", "New level")
	game.Click(game.Control("Goal").Center())
	game.Control("Done")
	game.Tap("Goal", "Done") // from Eat to Collect
	for n, tool := range []string{"Apple", "Star", "Burrow"} {
		game.Must(game.WaitLayout())
		game.Click(game.Control(tool).Center())
		game.Click(draftCell(t, game, 7, 7-2*n))
	}
	game.Click(game.Control("Test").Center())
	game.Wait(rig.Msg("start"))
	game.Drag(image.Pt(40, 400), image.Pt(40, 200))
	if over := game.Wait(rig.Msg("over")); over.Cause != "goal" {
		t.Errorf("the level ended as %v", over)
	}
}

func TestADoubleClickOnContinueDrawingBuildsNoWall(t *testing.T) {
	game := rigtest.Launch(t, rig.Options{})
	game.Choose("Maps", "New map")
	game.Control("Board")
	game.Press("shift+Up", "space", "Escape")
	game.Choose("Keep for later")
	game.Must(game.WaitLayout())
	button := game.Control("Continue drawing")
	at := image.Pt(button.Center().X-100, button.Box[3]-4) // where the board will be
	game.Must(game.AtOnce(func() error { return errors.Join(game.Game.Click(at), game.Game.Click(at)) }))
	game.Control("Board")
	game.Press("v")
	game.Answer("One wall")
	game.Wait(rig.Notice("Saved"))
	if walls := storedWalls(game); walls != 1 {
		t.Errorf("the map has %d walls", walls)
	}
}

// storedWalls counts the walls in the file of the player's only map.
func storedWalls(game rigtest.Game) (walls int) {
	game.Must(filepath.WalkDir(game.Home, func(path string, _ fs.DirEntry, _ error) error {
		if filepath.Ext(path) != ".snakemap" {
			return nil
		}
		data, err := os.ReadFile(path)
		read, unreadable := mapfile.Decode(data, "")
		walls = len(read.Map.Walls)
		return errors.Join(err, unreadable)
	}))
	return walls
}
