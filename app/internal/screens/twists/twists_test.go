package twists_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

func soloTwists(p *apptest.Player) string { return p.Profile.Options().Solo.Rules.Twists.String() }

func TestTwistsAreChosenByTouchAndPlayed(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Change game", "Twists", "Crates")
		p.MustSee("Push the crate onto its mark")
		p.Tap("Mines", "Dark", "Dark")
		apptest.Want(p, "the twists", soloTwists(p), "crates,mines")
		p.Tap("Back")
		p.MustSee("Crates, Mines")
		p.Tap("Twists", "Play")
		p.Keys("Up", "Escape")
		p.Relaunch("")
		apptest.Want(p, "the saved game's twists", p.Profile.Saved().Setup().Rules.Twists.String(), "crates,mines")
	})
}

func TestTheSentenceFollowsTheFocus(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Change game", "Twists")
		p.MustSee("adds a brick")
		p.Keys("Right")
		p.MustSee("Apples come in pairs")
		apptest.Want(p, "the twists after only looking", soloTwists(p), "none")
		p.Keys("Return", "Right", "Return")
		apptest.Want(p, "the twists", soloTwists(p), "warp,flip")
	})
}

func TestATwistThatCannotBeHadSaysWhy(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Change game", "Twists", "Keys", "Crates")
		p.MustSee("Keys and Crates do not mix")
		apptest.Want(p, "the twists", soloTwists(p), "keys")
		p.Tap("None", "Mirror", "Back")

		m := engine.OpenMap(engine.Size{Width: 12, Height: 12})
		m.Name, m.Walls = "Lopsided", []engine.Cell{{}}
		if _, err := p.Catalog.Create(m); err != nil {
			t.Fatal(err)
		}
		p.Tap("Open", "Cage", "Lopsided", "Play")
		p.MustSee("Mirror needs a map")
		apptest.Want(p, "the screen", p.Last("screen").Name, "setup")
		p.Tap("Twists", "Mirror", "Mirror")
		p.MustSee("Mirror needs a map")
		apptest.Want(p, "the twists on that map", soloTwists(p), "none")
	})
}

func TestAMatchHasFeastAndNoSoloTwists(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Host.Open(route.VersusSetup)
		p.Tap("Feast")
		p.MustSee("90 seconds")
		p.Tap("Twists", "Zen")
		p.MustSee("Zen is for playing alone.")
		p.Tap("Surprise me")
		rules := p.Profile.Options().Versus.Rules
		apptest.Want(p, "the match", rules.Match, engine.Feast)
		apptest.Want(p, "a surprise has twists", rules.Twists != 0, true)
		apptest.Want(p, "the solo twists", soloTwists(p), "none")
		p.Tap("Start match")
		apptest.Want(p, "the screen", p.Last("screen").Name, "play")
	})
}

func TestTheDemonstrationPlaysOnlyForSomeoneWhoIsThere(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		moves := func(after time.Duration) bool {
			p.App.Pass(after)
			return p.App.Animating()
		}
		p.Tap("Change game", "Twists")
		apptest.Want(p, "moving at first", moves(9*time.Second), true)
		apptest.Want(p, "moving when left alone", moves(2*time.Second), false)
		p.Keys("Right")
		apptest.Want(p, "moving after a key", moves(time.Second), true)
		p.SetForeground(false)
		apptest.Want(p, "moving behind another window", moves(time.Second), false)
		p.SetForeground(true)
		p.Tap("Back")
		p.CheckStill()

		ui.Change(p.Profile, func(o *storage.Options) { o.ReduceMotion = true })
		p.Tap("Twists", "Mines")
		p.CheckStill()
	})
}

func TestThePickerFitsEveryWindow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Change game", "Twists", "Mines", "Crates")
		for _, size := range append(slices.Clone(apptest.WindowSizes), fyne.NewSize(390, 844)) {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the twists")
			p.Screenshot(fmt.Sprintf("twists-%vx%v", size.Width, size.Height))
		}
	})
}

func TestKeysStillWorkOnceTheDemonstrationHasFynesFocus(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Change game", "Twists")
		p.Window.Canvas().FocusNext()
		p.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
		p.MustSee("Apples come in pairs")
	})
}
