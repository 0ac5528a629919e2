package settings_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

func TestAChosenLanguageShowsAtOnceAndIsKept(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Settings", "Language", "language.pl")
		p.MustSee("Język")
		p.Keys("Escape")
		p.MustSee("Głośność") // on a screen that was built in English
		p.SystemLanguage = "ru"
		p.Relaunch("")
		p.MustSee("Opcje")
	})
}

func TestTheGameFollowsTheSystemsLanguageUntilOneIsChosen(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.SystemLanguage = "ru"
		p.Relaunch("")
		p.MustSee("Настройки")
		p.Tap("menu.settings", "settings.language", "language.en")
		p.MustSee("Language")
		p.Tap("Same as the device")
		p.MustSee("Язык")
	})
}

func TestTheLanguageFlagIsForOneLaunch(t *testing.T) {
	apptest.Run(t, "--language pl_PL.UTF-8", func(p *apptest.Player) {
		p.MustSee("Opcje")
		p.Tap("menu.settings", "settings.text-size") // stores the options
		p.Relaunch("")
		p.MustSee("Settings")
	})
}

func TestLargerTextIsKept(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		sizeOf := func(words string) float32 {
			texts := kittest.Find[*canvas.Text](p.Root())
			return texts[slices.IndexFunc(texts, func(t kittest.Found[*canvas.Text]) bool { return t.Object.Text == words })].Object.TextSize
		}
		p.Tap("Settings")
		apptest.Want(p, "the usual size", sizeOf("Language"), 16)
		p.Tap("settings.text-size", "settings.text-size")
		apptest.Want(p, "the largest size", sizeOf("Language"), 22)
		p.Relaunch("")
		p.Tap("Settings")
		apptest.Want(p, "the size after a restart", sizeOf("Language"), 22)
	})
}

// spoken finds names as Fyne's drivers do, through containers alone.
func spoken(object fyne.CanvasObject) (names []string) {
	if group, ok := object.(*fyne.Container); ok {
		for _, child := range group.Objects {
			names = append(names, spoken(child)...)
		}
	} else if named, ok := object.(fyne.Accessible); ok && object.Visible() {
		names = append(names, string(named.AccessibilityRole())+" "+named.AccessibilityLabel())
	}
	return names
}

func TestAScreenReaderFindsEachControlInSightOnce(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.ScreenReaders = true
		p.Relaunch("")
		p.Tap("Settings", "Reduce motion")
		names := spoken(p.Root())
		for _, want := range []string{"text Settings", "button Back", "button Reduce motion, On", "button Language, English", "button Volume, 7"} {
			if at := slices.Index(names, want); at < 0 || slices.Contains(names[at+1:], want) {
				t.Errorf("%q is not once among %q", want, names)
			}
		}
		p.Resize(320, 568)
		for _, control := range kit.ListControls(p.Root()) {
			if control.ID == "settings.export" && (!control.Hidden || slices.Contains(spoken(p.Root()), "button Export")) {
				t.Error("Export is named, though it is scrolled out of sight")
			}
		}
	})
}
