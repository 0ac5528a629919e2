package editor_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/mapfile"
)

func TestALevelIsMadeTestedAndPlayedByKeyboardAlone(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New level")
		p.Keys("G", "Right", "Escape") // from Eat to Collect
		p.MustSee("The goal leaves nothing to do")
		p.Keys("5", "Down", "Space")
		p.MustSee("A snake starts on (10, 11)")
		p.Keys("Space", "Up", "Up", "Space", "6", "Up", "Space", "7", "Left", "Space", "Right", "Up", "Space")
		p.MustSee("Eat every apple, then reach the burrow")

		p.Keys("T", "Up")
		p.Until("the end of the test", func() bool { return len(p.Logged("over")) == 1 })
		apptest.Want(p, "the cause", p.Last("over").Cause, "goal")
		p.Keys("Escape")
		apptest.Want(p, "the screen", p.Last("screen").Name, "editor")

		p.Keys("V")
		p.Type("Stroll")
		p.Relaunch("")
		p.Tap("Maps", "Stroll")
		p.MustSee("Eat every apple, then reach the burrow")
		p.Screenshot("level-card")
		p.Tap("Play")
		p.Keys("Up")
		p.Until("the end of the level", func() bool { return len(p.Logged("over")) == 1 })
		apptest.Want(p, "the cause", p.Last("over").Cause, "goal")
		apptest.Want(p, "the tables of scores", len(p.Profile.Tables()), 0)
	})
}

func TestALevelMadeFromAMapIsACopyWithEverySetting(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Drop("yard.snakemap", yard)
		p.Tap("New level")
		p.Keys("G", "Right", "Right") // Survive
		for _, setting := range [][2]string{{"Steps", "120"}, {"Star: apples", "4"}, {"Length", "6"}, {"Seed", "77"}} {
			p.Tap(setting[0])
			p.Type("many")
			p.MustSee("Type a number from")
			p.Type(setting[1])
		}
		p.Tap("Twists", "Mines", "Done")
		p.MustSee("Mines")
		p.Tap("Done")
		p.Keys("V")
		p.Type("Yard of mines")

		own := p.Profile.Maps()
		apptest.Want(p, "the maps", ownMaps(p), "Yard, Yard of mines")
		apptest.Want(p, "the first is still a plain map", own[0].Map.Level == nil, true)
		file, _ := mapfile.Encode(own[1].Map)
		settings, _, _ := strings.Cut(string(file), ";")
		apptest.Want(p, "the file", settings, "snakemap 2\nname = Yard of mines\ngoal = survive 120\npar = 4\nlength = 6\nseed = 77\ntwists = mines\n")
	})
}

func TestATypedNumberStepsToTheNearestRoundOne(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New level")
		p.Keys("G", "Down", "Down")
		for key, want := range map[input.Key]string{"Left": "135", "Right": "140"} {
			p.Keys("Return")
			p.Type("137")
			p.Keys(key)
			p.MustSee(want)
		}
	})
}

func TestALevelsEditorFitsEveryWindow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New level")
		p.Keys("5", "Left", "Space", "Left", "Space", "6", "Up", "Space", "7", "Up", "Up", "Space")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("level-editor")
			p.Screenshot(fmt.Sprint("level-editor-", size.Width))
			p.Keys("G")
			p.CheckFit("level-goal")
			p.Screenshot(fmt.Sprint("level-goal-", size.Width))
			p.Keys("Escape")
		}
	})
}
