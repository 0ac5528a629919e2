package help_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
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
