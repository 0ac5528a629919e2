package editor_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
)

// obstruct puts a file in the place of a folder of the player's data, so that
// writing there fails as on a full disk, until the function that it returns is called.
func obstruct(p *apptest.Player, folder string) (remove func()) {
	path := filepath.Join(p.Folder, folder)
	if err := errors.Join(os.RemoveAll(path), os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600)); err != nil {
		p.T.Fatal(err)
	}
	return func() {
		if err := os.RemoveAll(path); err != nil {
			p.T.Fatal(err)
		}
	}
}

func TestSavedIsSaidOnlyOfAMapThatIsWritten(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		remove := obstruct(p, "data/maps")
		p.Tap("Maps", "New map")
		p.Keys("Left", "Space", "Escape")
		p.Tap("Save the map")
		p.Type("Lost")
		p.Await("Export the map")
		p.Tap("Go on drawing")
		apptest.Want(p, "the screen", p.Last("screen").Name, "editor")
		apptest.Want(p, "Saved is on show", p.Sees("Saved “"), false)
		p.MustSee("not saved", "cannot be stored")
		p.Keys("Escape")
		p.MustSee("Export", "Leave anyway")
		p.Keys("Escape")

		remove()
		p.Until("the map being written", func() bool { return !p.Sees("not saved") })
		p.Keys("V")
		p.Await("Saved “Lost”.")
	})
}

func TestKeepForLaterIsNotOfferedForWorkThatIsNotStored(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		defer obstruct(p, "data")()
		p.Tap("Maps", "New map")
		p.Keys("Left", "Space")
		p.Await("cannot be stored")
		p.Keys("Escape")
		p.MustSee("Export")
		apptest.Want(p, "Keep for later is on show", p.Sees("Keep for later"), false)
		p.Tap("Leave anyway")
		p.MustSee("lost if you quit")
	})
}

func TestKeepForLaterWaitsToSeeTheWorkStored(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		defer obstruct(p, "data")()
		p.Tap("Maps", "New map")
		// The pen is still down, so leaving stores the stroke for the first time.
		p.Hurry("Left", "Return")
		p.Host.Back()
		if p.Sees("Keep for later") {
			p.Tap("Keep for later")
		}
		p.Await("Export the map")
		apptest.Want(p, "the screen", p.Last("screen").Name, "editor")
	})
}

func TestEveryWayOfLeavingAsksAndEnterLosesNothing(t *testing.T) {
	for way, leave := range map[string]func(*apptest.Player){
		"Esc":               func(p *apptest.Player) { p.Keys("Escape") },
		"the button":        func(p *apptest.Player) { p.Tap("Back") },
		"the system's Back": func(p *apptest.Player) { p.Handle(input.Command{Verb: input.SystemBack}) },
		"the main menu":     func(p *apptest.Player) { p.Host.Home() },
		"another game":      func(p *apptest.Player) { p.Host.Start(route.Autopilot{}) },
		"a dropped map":     func(p *apptest.Player) { p.Drop("yard.snakemap", yard) },
	} {
		apptest.Run(t, "", func(p *apptest.Player) {
			p.Tap("Maps", "New map")
			p.Keys("Left", "Space")
			leave(p)
			p.Await("This map is not saved")
			p.App.Pass(time.Second)
			p.Keys("Return")
			apptest.Want(p, "the screen after "+way, p.Last("screen").Name, "editor")
			apptest.Want(p, "the work is kept after "+way, hasDraft(p), true)
		})
	}
}

func TestChangingAMapThatHasScoresSaysThatANewTableBegins(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Keys("V")
		p.Type("Lawn")
		p.Keys("Escape")
		p.Tap("Lawn", "Play")
		p.Score()
		p.Host.Home()
		scored := p.Profile.Maps()[0].Content

		p.Tap("Maps", "Lawn", "Edit")
		p.Keys("3", "3", "Left", "Left", "Left", "Left", "Up", "Up", "Up", "Space", "V") // a second start changes no solo game
		p.Await("Saved “Lawn”.")
		p.Keys("1", "Up", "Up", "Up", "Space", "V")
		p.MustSee("A new table of scores begins")
		p.Tap("Save as a new map")
		p.Type("Lawn two")
		apptest.Want(p, "the maps", ownMaps(p), "Lawn, Lawn two")
		apptest.Want(p, "the first map", p.Profile.Maps()[0].Content, scored)

		p.Keys("Escape")
		p.Tap("Edit")
		p.Keys("Left", "Space", "V")
		p.Tap("Replace the map")
		apptest.Want(p, "the first map is as it was", p.Profile.Maps()[0].Content == scored, false)
		apptest.Want(p, "the old table", p.Profile.Tables()[0].MapName, "Lawn (other version)")
	})
}
