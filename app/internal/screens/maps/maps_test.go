package maps_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/msg"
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

func TestAnImportShowsItsWarningsAndOverwritesNothing(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Drop("YARD.SNAKEMAP", yard)
		apptest.Want(p, "the screen", p.Last("screen").Name, "map")
		p.MustSee("Yard", "needs 3 free cells ahead")
		p.Drop("again.snakemap.txt", yard)
		apptest.Want(p, "the maps after the same file", ownMaps(p), "Yard")
		p.Drop("other.snakemap", strings.Replace(yard, "..........", "#........#", 1))
		apptest.Want(p, "the maps after another of that name", ownMaps(p), "Yard, Yard (2)")

		p.Drop("bad.snakemap", strings.Replace(yard, "#", "A", 1))
		p.Drop("third.snakemap", strings.Replace(yard, "Yard", "Third", 1))
		p.MustSee("Cannot open bad.snakemap", "Line 7, column 5")
		apptest.Want(p, "the maps", ownMaps(p), "Third, Yard, Yard (2)")
		p.Keys("Escape", "Escape", "Escape")
		apptest.Want(p, "the screen", p.Last("screen").Name, "menu")
	})
}

func TestScoresAndTheLastChoiceFollowAMap(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "Open", "Edit a copy")
		p.MustSee("Open (2)")
		p.Keys("V")
		p.Type("Lawn")
		p.Keys("Escape", "Escape")
		p.Tap("Lawn", "Play")
		p.Eat(1)
		p.Crash()
		p.Host.Home()

		p.Tap("Maps", "Lawn", "Rename")
		p.Type("Meadow")
		p.MustSee("Meadow", fmt.Sprint("Best ", p.Last("over").Score))
		p.Host.Home()
		p.Host.Open(route.Scores)
		p.App.Settle()
		p.MustSee("Meadow")

		p.Host.Home()
		p.Tap("Maps", "Meadow", "Edit")
		p.Keys("Left", "Space", "V")
		p.Tap("Replace the map")
		p.Relaunch("")
		apptest.Want(p, "the last choice", p.Profile.Options().Solo.Map, p.Profile.Maps()[0].Content)
		versus := p.Profile.Options().Versus.Choice
		versus.Map = p.Profile.Maps()[0].Content
		if setup, err := p.Catalog.Setup(versus); err != nil || len(setup.Map.Starts) != 2 || len(setup.Map.Walls) != 1 {
			t.Errorf("a match on it is %+v, %v", setup.Map, err)
		}

		p.Tap("Maps", "Meadow", "Copy", "Delete", "Keep it")
		apptest.Want(p, "the maps", ownMaps(p), "Meadow, Meadow (2)")
		p.Tap("Delete", "Delete the map")
		apptest.Want(p, "the last choice once the copy is gone", p.Profile.Options().Solo.Map, versus.Map)
		p.Tap("Meadow", "Delete", "Delete the map")
		apptest.Want(p, "the last choice", p.Profile.Options().Solo.Map, maps.ID(maps.Open))
	})
}

func TestManyMapsAreListedAPageAtATime(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for range 20 {
			m := engine.OpenMap(engine.Size{Width: 9, Height: 9})
			m.Name = strings.Repeat("n", 40)
			if _, err := p.Catalog.Create(m); err != nil {
				t.Fatal(err)
			}
		}
		apptest.Want(p, "the different names", len(slices.Compact(strings.Split(ownMaps(p), ", "))), 20)
		p.Tap("Maps")
		p.MustSee("1–12 of 20")
		p.Keys("Down", "Right")
		p.MustSee("13–20 of 20")
		p.Drop("yard.snakemap", yard)
		p.Keys("Escape")
		p.MustSee("13–21 of 21", "Yard")
	})
}

func TestOneFileImportedTwiceUnderATakenNameIsAddedOnce(t *testing.T) {
	for _, name := range []string{"Yard", "Yard (2)", strings.Repeat("y", 40)} {
		apptest.Run(t, "", func(p *apptest.Player) {
			first := strings.Replace(yard, "Yard", name, 1)
			other := strings.Replace(first, "..........", "#........#", 1)
			for _, file := range []string{first, other, other, first} {
				p.Drop("yard.snakemap", file)
			}
			apptest.Want(p, "the maps called "+name, len(p.Profile.Maps()), 2)
		})
	}
}

func TestAMapBecomesTheLastChoiceOnlyWhenItsGameStarts(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Keys("Up", "Escape")
		p.Relaunch("")
		before := p.Profile.Options().Solo
		p.Tap("Maps", "Cage", "Play", "Cancel")
		apptest.Want(p, "the choice after Cancel", p.Profile.Options().Solo, before)
		p.Tap("Play", string(msg.ShellContinueSavedGame().ID()))
		apptest.Want(p, "the choice after continuing the saved game", p.Profile.Options().Solo, before)
		p.Relaunch("")
		p.Tap("Maps", "Cage", "Play", string(msg.ShellStartNewGame().ID()))
		apptest.Want(p, "the map", p.Profile.Options().Solo.Map, maps.ID(maps.Cage))
	})
}

func TestADoubleTapOnAMapStartsNoGame(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Resize(390, 844)
		for _, name := range maps.Names() {
			p.Host.Home()
			p.Tap("Maps")
			p.App.Pass(time.Second)
			at := p.PlaceOf("map." + string(name))
			p.TapAt(at)
			p.App.Pass(150 * time.Millisecond)
			p.TapAt(at)
			apptest.Want(p, "the screen after "+string(name), p.Last("screen").Name, "map")
			p.App.Pass(time.Second)
		}
	})
}

func TestAMapThatCannotBeWrittenSaysSoUntilItIs(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		obstacle := filepath.Join(p.Folder, "data", "maps")
		if err := errors.Join(os.MkdirAll(filepath.Dir(obstacle), 0o700), os.WriteFile(obstacle, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
		p.Drop("yard.snakemap", yard)
		p.Await("This map is not saved")
		p.MustSee("Export")
		p.Host.Back()
		p.MustSee("not saved")
		if err := os.Remove(obstacle); err != nil {
			t.Fatal(err)
		}
		p.Until("the map being written", func() bool { return !p.Sees("not saved") })
	})
}

func TestTheGalleryAndTheCardFitEveryWindow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Drop("yard.snakemap", yard)
		p.App.Pass(time.Minute) // for its toast
		for _, size := range append(slices.Clone(apptest.WindowSizes), fyne.NewSize(390, 844)) {
			p.Resize(size.Width, size.Height)
			for _, to := range []route.Route{route.Maps{}, route.MapCard{Own: p.Profile.Maps()[0].ID}} {
				p.Host.Home()
				p.Host.Open(to)
				p.App.Settle()
				p.CheckFit(to.Name())
				p.Screenshot(fmt.Sprintf("%s-%vx%v", to.Name(), size.Width, size.Height))
			}
		}
	})
}
