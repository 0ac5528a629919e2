package editor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

// yard's start faces a wall, and so is moved with a warning.
const yard = `snakemap 1
name = Yard

..........
..........
..........
...>#.....
..........
..........
..........
..........
`

func ownMaps(p *apptest.Player) string {
	var names []string
	for _, own := range p.Profile.Maps() {
		names = append(names, own.Map.Name)
	}
	return strings.Join(names, ", ")
}

func hasDraft(p *apptest.Player) bool {
	_, found := p.Profile.Draft()
	return found
}

func TestAMapIsDrawnByKeyboardAlone(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Keys("Left", "Left", "Return", "Up", "Up", "Return")    // pen down from (8, 10) to (8, 8)
		p.Keys("Up", "Space", "U")                                // a wall, undone
		p.Keys("B", "Left", "Space", "Left", "Left", "Space")     // a line from (7, 7) to (5, 7)
		p.Keys("Left", "Space", "Down", "Down", "Escape", "Left") // a line, cancelled
		p.Keys("X", "4", "Space", "V")                            // a portal at (3, 9), mirrored
		p.Type("  ")
		p.MustSee("Type a name")
		p.Type("CAGE")
		p.MustSee("Another map has that name")
		p.Type("First")

		m := p.Profile.Maps()[0].Map
		apptest.Want(p, "the name", m.Name, "First")
		walls := []engine.Cell{{X: 5, Y: 7}, {X: 6, Y: 7}, {X: 7, Y: 7}, {X: 8, Y: 8}, {X: 8, Y: 9}, {X: 8, Y: 10}}
		apptest.Want(p, "the walls", fmt.Sprint(m.Walls), fmt.Sprint(walls))
		apptest.Want(p, "the portals", fmt.Sprint(m.Portals), fmt.Sprint([]engine.Portal{{A: engine.Cell{X: 3, Y: 9}, B: engine.Cell{X: 16, Y: 9}}}))

		p.Keys("Delete", "V", "Escape")
		apptest.Want(p, "the screen after a second save, which asks nothing", p.Last("screen").Name, "maps")
		apptest.Want(p, "the maps", ownMaps(p), "First")
		apptest.Want(p, "the portals left", len(p.Profile.Maps()[0].Map.Portals), 0)
		apptest.Want(p, "a draft is left", hasDraft(p), false)
	})
}

func TestProblemsAreExplainedAndAnUnplayableMapIsNotSaved(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Keys("Up", "Space")
		p.MustSee("Start 1 needs 3 free cells ahead of it.")
		p.Keys("V", "T")
		apptest.Want(p, "the screen", p.Last("screen").Name, "editor")
		apptest.Want(p, "a name is asked for", p.Sees("Name your map"), false)

		p.Keys("U", "Left", "B", "B", "Space", "Left", "Left", "Up", "Up", "Space")
		p.MustSee("1 floor cell is sealed off")
		p.Keys("T")
		apptest.Want(p, "the screen", p.Last("screen").Name, "play")
		p.Keys("Escape")
		apptest.Want(p, "the screen", p.Last("screen").Name, "editor")
	})
}

func TestUnsavedWorkGoesOnlyWhenThePlayerSaysSo(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Keys("Left", "Space", "U", "Escape")
		apptest.Want(p, "the screen after undoing everything", p.Last("screen").Name, "maps")

		p.Tap("New map")
		p.Keys("Left", "Space", "Escape")
		p.Tap("Keep for later", "New map")
		p.MustSee("You have an unsaved map")
		p.Tap("Continue drawing it")
		p.Drop("yard.snakemap", yard)
		p.Relaunch("")
		p.MustSee("unsaved")
		p.Tap("Maps", "Continue drawing")
		p.Keys("Escape")
		p.Tap("Save the map")
		p.Type("Kept")
		apptest.Want(p, "the screen", p.Last("screen").Name, "maps")
		apptest.Want(p, "the walls", fmt.Sprint(p.Profile.Maps()[0].Map.Walls), fmt.Sprint([]engine.Cell{{X: 9, Y: 10}}))

		p.Tap("Kept", "Edit")
		p.Keys("Right", "Space", "Escape")
		p.Tap("Discard changes")
		apptest.Want(p, "a draft is left", hasDraft(p), false)
		apptest.Want(p, "the walls", len(p.Profile.Maps()[0].Map.Walls), 1)
	})
}

func TestResizingANewMapKeepsItsStartInTheMiddle(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Keys("R", "Left")
		p.Tap("Resize")
		p.Keys("T")
		apptest.Want(p, "the width", p.Last("start").Width, 12)
		apptest.Want(p, "the head", p.Last("start").Head, [2]int{6, 6})
	})
}

func TestTheEditorFitsEveryWindow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Drop("yard.snakemap", yard)
		own := p.Profile.Maps()[0]
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.Host.Home()
			p.Host.Open(route.Editor{From: own.Map, Of: own.ID})
			p.App.Settle()
			p.CheckFit("the editor")
			p.Screenshot(fmt.Sprintf("editor-%vx%v", size.Width, size.Height))
			controls := kit.ListControls(p.Root())
			apptest.Want(p, "the editor's controls", len(controls), 16)
			for i, control := range controls {
				box := control.Box
				overlaps := slices.ContainsFunc(controls[:i], func(other kit.ControlInfo) bool { return other.Box.Overlaps(box) })
				if overlaps || min(box.W, box.H) < 44 || box.Within(kit.BoxOf(size)) != box {
					t.Errorf("at %v, %q lies at %+v", size, control.Label.String(), box)
				}
			}
			p.Keys("R")
			p.CheckFit("the size card")
		}
	})
}

func TestTheStartToolMovesTheSnakeUntilItIsTakenAgain(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Keys("3", "Left", "Left", "Left", "Left", "Space")
		p.MustSee("moves the start", "3 again adds more snakes")
		p.Keys("V")
		p.Type("Moved")
		apptest.Want(p, "the starts", fmt.Sprint(p.Profile.Maps()[0].Map.Starts), fmt.Sprint([]engine.Start{{Head: engine.Cell{X: 6, Y: 10}, Heading: engine.Right}}))
		p.Keys("3", "Up", "Up", "Up", "Space", "V")
		apptest.Want(p, "the starts after adding", len(p.Profile.Maps()[0].Map.Starts), 2)
	})
}

func TestWhatATapOpensIsCoveredFromItsSecondTap(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Resize(390, 844)
		p.Tap("Maps", "New map")
		p.Keys("Left", "Space", "Escape")
		p.Tap("Keep for later")
		for _, id := range []kit.ControlID{"maps.continue-drawing", "editor.start", "editor.size", "editor.resize", "editor.save"} {
			p.App.Pass(time.Second)
			controls := kit.ListControls(p.Root())
			at := controls[slices.IndexFunc(controls, func(c kit.ControlInfo) bool { return c.ID == id })].Box.Center()
			p.TapAt(at)
			p.App.Pass(150 * time.Millisecond)
			// The canvas takes presses, not taps, so only the guard can show that it is safe.
			guards := kittest.Find[*kit.TapGuard](p.Root())
			if len(guards) == 0 || !guards[0].Box.Overlaps(kit.Box{X: at.X, Y: at.Y, W: 1, H: 1}) {
				t.Errorf("a second tap on %s is not guarded", id)
			}
			p.TapAt(at)
		}
		p.MustSee("Name your map")
		apptest.Want(p, "the Start tool adds", p.Sees("Add"), false)
	})
}

func TestATestGameHasTheLastGamesTwistsOrSaysWhyNot(t *testing.T) {
	apptest.Run(t, "--twists mirror", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Keys("T")
		p.MustSee("Mirror")
		apptest.Want(p, "the screen", p.Last("screen").Name, "play")
		p.Keys("Escape", "Left", "Left", "Left", "Space", "T")
		p.MustSee("Mirror needs a map")
		apptest.Want(p, "the screen on an uneven map", p.Last("screen").Name, "editor")
	})
}
