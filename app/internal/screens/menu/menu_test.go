package menu_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/screens/menu"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/storage"
)

var sizes = append([]fyne.Size{{Width: 390, Height: 844}, {Width: 700, Height: 560}, {Width: 1080, Height: 1920}, {Width: 3840, Height: 2160}}, apptest.WindowSizes...)

func focus(p *apptest.Player) kit.ControlID {
	return kittest.Find[*kit.Menu](p.Root())[0].Object.Focused().ID()
}

func checkNeverScrolls(p *apptest.Player, sizes []fyne.Size) {
	for _, size := range sizes {
		p.Resize(size.Width, size.Height)
		p.CheckFit("menu")
		if menu := kittest.Find[*kit.Menu](p.Root())[0]; menu.Object.HeightFor(menu.Box.W) > menu.Box.H+0.1 {
			p.T.Errorf("at %v the menu has only %+v", size, menu.Box)
		}
	}
}

func TestTheMainMenuNeverScrolls(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		checkNeverScrolls(p, sizes)
		p.Relaunch("--play --mode arcade --map progressive --apples 5 --speed 9")
		p.Keys("Up", "Escape")
		p.AddDaily(0, 2)
		p.MustSee("Continue")
		checkNeverScrolls(p, sizes)
		p.Profile.SaveDraft(storage.Draft{Data: []byte("a drawing")})
		p.Relaunch("")
		p.MustSee("unsaved")
		checkNeverScrolls(p, sizes)
		p.Resize(640, 720) // a screen shown alone keeps its zoom
		p.ShowAlone(menu.New(p.Host, apptest.FullStore{Profile: p.Profile}, p.Catalog))
		checkNeverScrolls(p, apptest.WindowSizes[:4])
	})
}

func TestEachControlLeadsToItsScreen(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for id, screen := range map[string]string{
			"menu.play": "play", "menu.setup": "setup", "menu.daily": "daily", "menu.multiplayer": "online", "menu.records": "scores",
			"menu.maps": "maps", "menu.looks": "looks", "menu.settings": "settings", "menu.help": "help", "menu.autopilot": "play",
		} {
			p.Tap(id)
			apptest.Want(p, id, p.Last("screen").Name, screen)
			p.Host.Home()
			p.App.Settle()
		}
	})
}

func TestArrowsGoAsTheMenuLooks(t *testing.T) {
	for size, want := range map[fyne.Size][]kit.ControlID{
		{Width: 390, Height: 844}: {"menu.setup", "journey.title", "menu.daily", "menu.daily", "menu.multiplayer"},
		{Width: 844, Height: 390}: {"menu.setup", "journey.title", "menu.daily", "menu.settings", "menu.autopilot"},
	} {
		apptest.Run(t, "", func(p *apptest.Player) {
			p.Resize(size.Width, size.Height)
			apptest.Want(p, "first focus", focus(p), "menu.play")
			var walk []kit.ControlID
			for _, key := range []input.Key{"Right", "Down", "Down", "Left", "Down"} {
				p.Keys(key)
				walk = append(walk, focus(p))
			}
			if !slices.Equal(walk, want) {
				t.Errorf("at %v, walk = %q, want %q", size, walk, want)
			}
		})
	}
}

func TestTheFocusGoesToContinueAndBackToPlay(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Keys("Return", "Up", "Escape")
		apptest.Want(p, "with a saved game", focus(p), "menu.continue")
		p.Keys("Return", "Space")
		p.Crash()
		p.Host.Home()
		apptest.Want(p, "without one", focus(p), "menu.play")
	})
}

func TestPlayShowsTheBestOfItsOwnGame(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Rush, 1)
		p.Relaunch("")
		apptest.Want(p, "another game's best", p.Sees("best"), false)
		p.AddGame(engine.Classic, 3)
		p.Relaunch("")
		p.MustSee("best 3")
	})
}

func TestDailyFollowsTheClock(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		best := fmt.Sprintf("Best %d today", p.AddDaily(0, 2))
		p.Relaunch("")
		p.MustSee(best, "new in 23 h", "1 day")
		p.Wait(16 * time.Hour)
		p.MustSee(best, "new in 7 h")
		p.Wait(7 * time.Hour)
		p.MustSee(best, "new within the hour")
		p.Wait(time.Hour)
		p.MustSee("Not played yet", "new in 23 h", "1 day")
		p.Wait(24 * time.Hour)
		apptest.Want(p, "a broken streak", p.Sees("1 day"), false)
	})
}

func TestNoRecordIsClaimedWhileScoresAreRebuilt(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 3)
		p.AddDaily(1, 1)
		p.ShowAlone(menu.New(p.Host, apptest.RebuildingStore{Profile: p.Profile}, p.Catalog))
		p.MustSee("Restoring your scores: 42%")
		for _, claim := range []string{"best", "Not played", "1 day"} {
			apptest.Want(p, claim, p.Sees(claim), false)
		}
	})
}

func TestWhatIsNotStoredCanBeExported(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.CheckOffersExport(func(host ui.Host, store apptest.FullStore) ui.Screen { return menu.New(host, store, p.Catalog) })
	})
}

func TestOnlinePlayIsNamedOnlyWithAServer(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		apptest.Want(p, "online", p.Sees("online"), false)
		ui.Change(p.Profile, func(o *storage.Options) { o.Server = "https://snake.example" })
		p.MustSee("online")
	})
}

func TestTheRainFallsOnlyWhenSeen(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		apptest.Want(p, "raining", p.App.Animating(), true)
		p.SetForeground(false)
		apptest.Want(p, "raining behind another window", p.App.Animating(), false)
		p.SetForeground(true)
		p.Tap("Settings")
		p.App.Pass(2 * kit.FadeTime)
		apptest.Want(p, "raining under another screen", p.App.Animating(), false)
		p.Tap("Reduce motion", "Back")
		apptest.Want(p, "raining with reduced motion", p.App.Animating(), false)
	})
}

func TestTheRainStopsTenSecondsAfterAnyInput(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for what, input := range map[string]func(){
			"a key": func() { p.Keys("Down") },
			"a tap": func() { p.TapAt(fyne.NewPos(5, 5)) },
			"the mouse": func() {
				test.MoveMouse(p.Window.Canvas(), fyne.NewPos(9, 9))
				test.MoveMouse(p.Window.Canvas(), fyne.NewPos(12, 9))
			},
		} {
			p.App.Pass(11 * time.Second)
			input()
			p.App.Pass(9900 * time.Millisecond)
			apptest.Want(p, "raining soon after "+what, p.App.Animating(), true)
			p.App.Pass(200 * time.Millisecond)
			apptest.Want(p, "raining long after "+what, p.App.Animating(), false)
		}
	})
}
