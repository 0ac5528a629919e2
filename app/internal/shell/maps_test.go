package shell

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/storage"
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

func (p *player) dropFile(name, text string) {
	p.openStream(name, "", io.NopCloser(strings.NewReader(text)))
	p.app.Settle()
}

func (p *player) submit(text string) {
	field := kittest.Find[*kit.Field](p.root)[0].Object
	field.SetText(text)
	field.OnSubmitted(text)
	p.app.Settle()
}

func (p *player) ownMaps() string {
	var names []string
	for _, own := range p.data.Maps() {
		names = append(names, own.Map.Name)
	}
	return strings.Join(names, ", ")
}

func (p *player) hasDraft() bool {
	_, found := p.data.Draft()
	return found
}

func TestAMapIsDrawnByKeyboardAlone(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.tap("Maps", "New map")
		p.keys("Left", "Left", "Return", "Up", "Up", "Return")    // pen down from (8, 10) to (8, 8)
		p.keys("Up", "Space", "U")                                // a wall, undone
		p.keys("B", "Left", "Space", "Left", "Left", "Space")     // a line from (7, 7) to (5, 7)
		p.keys("Left", "Space", "Down", "Down", "Escape", "Left") // a line, cancelled
		p.keys("X", "4", "Space", "V")                            // a portal at (3, 9), mirrored
		p.submit("  ")
		p.mustSee("Type a name")
		p.submit("CAGE")
		p.mustSee("Another map has that name")
		p.submit("First")

		m := p.data.Maps()[0].Map
		want(p, "the name", m.Name, "First")
		walls := []engine.Cell{{X: 5, Y: 7}, {X: 6, Y: 7}, {X: 7, Y: 7}, {X: 8, Y: 8}, {X: 8, Y: 9}, {X: 8, Y: 10}}
		want(p, "the walls", fmt.Sprint(m.Walls), fmt.Sprint(walls))
		want(p, "the portals", fmt.Sprint(m.Portals), fmt.Sprint([]engine.Portal{{A: engine.Cell{X: 3, Y: 9}, B: engine.Cell{X: 16, Y: 9}}}))

		p.keys("Delete", "V", "Escape")
		want(p, "the screen after a second save, which asks nothing", p.last("screen").Name, "maps")
		want(p, "the maps", p.ownMaps(), "First")
		want(p, "the portals left", len(p.data.Maps()[0].Map.Portals), 0)
		want(p, "a draft is left", p.hasDraft(), false)
	})
}

func TestProblemsAreExplainedAndAnUnplayableMapIsNotSaved(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.tap("Maps", "New map")
		p.keys("Up", "Space")
		p.mustSee("Start 1 needs 3 free cells ahead of it.")
		p.keys("V", "T")
		want(p, "the screen", p.last("screen").Name, "editor")
		want(p, "a name is asked for", p.modal != nil, false)

		p.keys("U", "Left", "B", "B", "Space", "Left", "Left", "Up", "Up", "Space")
		p.mustSee("1 floor cell is sealed off")
		p.keys("T")
		want(p, "the screen", p.last("screen").Name, "play")
		p.keys("Escape")
		want(p, "the screen", p.last("screen").Name, "editor")
	})
}

func TestUnsavedWorkGoesOnlyWhenThePlayerSaysSo(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.tap("Maps", "New map")
		p.keys("Left", "Space", "U", "Escape")
		want(p, "the screen after undoing everything", p.last("screen").Name, "maps")

		p.tap("New map")
		p.keys("Left", "Space", "Escape")
		p.tap("Keep for later", "New map")
		p.mustSee("You have an unsaved map")
		p.tap("Continue drawing it")
		p.dropFile("yard.snakemap", yard)
		p.relaunch("")
		p.mustSee("unsaved")
		p.tap("Maps", "Continue drawing")
		p.keys("Escape")
		p.tap("Save the map")
		p.submit("Kept")
		want(p, "the screen", p.last("screen").Name, "maps")
		want(p, "the walls", fmt.Sprint(p.data.Maps()[0].Map.Walls), fmt.Sprint([]engine.Cell{{X: 9, Y: 10}}))

		p.tap("Kept", "Edit")
		p.keys("Right", "Space", "Escape")
		p.tap("Discard changes")
		want(p, "a draft is left", p.hasDraft(), false)
		want(p, "the walls", len(p.data.Maps()[0].Map.Walls), 1)
	})
}

func TestResizingANewMapKeepsItsStartInTheMiddle(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.tap("Maps", "New map")
		p.keys("R", "Left")
		p.tap("Resize")
		p.keys("T")
		want(p, "the width", p.last("start").Width, 12)
		want(p, "the head", p.last("start").Head, [2]int{6, 6})
	})
}

func TestAnImportShowsItsWarningsAndOverwritesNothing(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.dropFile("YARD.SNAKEMAP", yard)
		want(p, "the screen", p.last("screen").Name, "map")
		p.mustSee("Yard", "needs 3 free cells ahead")
		p.dropFile("again.snakemap.txt", yard)
		want(p, "the maps after the same file", p.ownMaps(), "Yard")
		p.dropFile("other.snakemap", strings.Replace(yard, "..........", "#........#", 1))
		want(p, "the maps after another of that name", p.ownMaps(), "Yard, Yard (2)")

		p.dropFile("bad.snakemap", strings.Replace(yard, "#", "A", 1))
		p.dropFile("third.snakemap", strings.Replace(yard, "Yard", "Third", 1))
		p.mustSee("Cannot open bad.snakemap", "Line 7, column 5")
		want(p, "the maps", p.ownMaps(), "Third, Yard, Yard (2)")
		p.keys("Escape", "Escape", "Escape")
		want(p, "the screen", p.last("screen").Name, "menu")
	})
}

func TestScoresAndTheLastChoiceFollowAMap(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.tap("Maps", "Open", "Edit a copy")
		p.mustSee("Open (2)")
		p.keys("V")
		p.submit("Lawn")
		p.keys("Escape", "Escape")
		p.tap("Lawn", "Play")
		p.eat(1)
		p.crash()
		p.Home()

		p.tap("Maps", "Lawn", "Rename")
		p.submit("Meadow")
		p.mustSee("Meadow", fmt.Sprint("Best ", p.last("over").Score))
		p.Home()
		p.tap("Scores")
		p.mustSee("Meadow")

		p.Home()
		p.tap("Maps", "Meadow", "Edit")
		p.keys("Left", "Space", "V")
		p.relaunch("")
		want(p, "the last choice", p.data.Options().Solo.Map, p.data.Maps()[0].Content)
		versus := p.data.Options().Versus.Choice
		versus.Map = p.data.Maps()[0].Content
		if setup, err := p.catalog.Setup(versus); err != nil || len(setup.Map.Starts) != 2 || len(setup.Map.Walls) != 1 {
			t.Errorf("a match on it is %+v, %v", setup.Map, err)
		}

		p.tap("Maps", "Meadow", "Copy", "Delete", "Keep it")
		want(p, "the maps", p.ownMaps(), "Meadow, Meadow (2)")
		p.tap("Delete", "Delete the map")
		want(p, "the last choice once the copy is gone", p.data.Options().Solo.Map, versus.Map)
		p.tap("Meadow", "Delete", "Delete the map")
		want(p, "the last choice", p.data.Options().Solo.Map, maps.ID(maps.Open))
	})
}

func TestManyMapsAreListedAPageAtATime(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		for range 20 {
			m := engine.OpenMap(engine.Size{Width: 9, Height: 9})
			m.Name = strings.Repeat("n", 40)
			if _, err := p.catalog.Create(m); err != nil {
				t.Fatal(err)
			}
		}
		want(p, "the different names", len(slices.Compact(strings.Split(p.ownMaps(), ", "))), 20)
		p.tap("Maps")
		p.mustSee("1–8 of 20")
		p.keys("Down", "Right")
		p.mustSee("9–16 of 20")
		p.dropFile("yard.snakemap", yard)
		p.keys("Escape")
		p.mustSee("17–21 of 21", "Yard")
	})
}

func TestTheMapScreensFitEveryWindow(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.dropFile("yard.snakemap", yard)
		own := p.data.Maps()[0]
		for _, size := range windowSizes {
			p.resize(size.Width, size.Height)
			for _, to := range []route.Route{route.Maps{}, route.MapCard{Own: own.ID}, route.Editor{From: own.Map, Of: own.ID}} {
				p.Home()
				p.Open(to)
				p.app.Settle()
				p.checkFit(to.Name())
			}
			spots := kit.ListControls(p.root)
			want(p, "the editor's controls", len(spots), 16)
			for i, spot := range spots {
				box := spot.Box
				overlaps := slices.ContainsFunc(spots[:i], func(other kit.ControlInfo) bool { return other.Box.Overlaps(box) })
				if overlaps || min(box.W, box.H) < 44 || box.Within(kit.BoxOf(size)) != box {
					t.Errorf("at %v, %q lies at %+v", size, spot.Label, box)
				}
			}
			p.keys("R")
			p.checkFit("the size card")
		}
	})
}

func TestAnImportCountsItsNewMaps(t *testing.T) {
	var export strings.Builder
	asPlayer(t, "", func(p *player) {
		p.dropFile("yard.snakemap", yard)
		written := false
		p.data.Export(&export, func(err error) { written = err == nil })
		p.until("the export", func() bool { return written })
	})
	asPlayer(t, "", func(p *player) {
		for _, news := range []string{"Imported, with 1 new map.", "Imported, with no new games or maps."} {
			p.dropFile("all"+storage.ExportExtension, export.String())
			p.await(news)
		}
	})
}
