package paint

import (
	"image/color"
	"testing"
)

// everyTheme includes the variants of the journey's worlds.
func everyTheme() []*Theme {
	all := Themes()
	for _, variants := range sceneryThemes {
		for i := range variants {
			all = append(all, &variants[i])
		}
	}
	return all
}

func TestEachWorldHasItsOwnFloorUnlessTheThemeIsChosenForItsColors(t *testing.T) {
	for _, theme := range Themes() {
		floors, want := map[color.NRGBA]bool{}, 1
		for scenery := range sceneryCount {
			floors[NewStyle(theme, theme.Skin).In(scenery).Theme.Floor[0]] = true
		}
		if theme == &forest || theme == &daylight {
			want = int(sceneryCount)
		} else if !floors[theme.Floor[0]] {
			t.Errorf("%s has lost its floor", theme.ID)
		}
		if len(floors) != want {
			t.Errorf("%s has %d floors, want %d", theme.ID, len(floors), want)
		}
	}
}
