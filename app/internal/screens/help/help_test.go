package help_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

func TestHelpNamesThePlayersOwnKeys(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.settings", "settings.keys", "Restart")
		p.Keys("X", "Escape", "Escape")
		p.Tap("menu.help")
		p.MustSee("the arrows or WASD", "Space or P pauses, X restarts and M mutes.")
		p.CheckStill()
		p.Keys("Return")
		apptest.Want(p, "the autopilot's screen", p.Last("screen").Name, "play")
	})
}

func TestHelpOnAPhoneSpeaksOfNoKey(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.App.UseTouch()
		p.Tap("menu.help")
		p.MustSee("Swipe anywhere", "the button in the corner")
		apptest.Want(p, "a key", p.Sees("arrows") || p.Sees("Esc"), false)
	})
}

func TestEveryTwistIsExplainedWithinReachOfTheKeyboard(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Resize(320, 568)
		p.Tap("menu.help")
		for _, twist := range engine.AllTwists() {
			p.MustSee(describe.Twist(twist).String() + " " + describe.TwistSentence(twist).String())
		}
		p.Keys(slices.Repeat([]input.Key{"Down"}, 20)...)
		tips := kittest.Find[*kit.Panel](p.Root())
		if last := tips[len(tips)-1].Box; last.Y+last.H > 568 {
			t.Errorf("the last tip lies at %+v", last)
		}
	})
}
