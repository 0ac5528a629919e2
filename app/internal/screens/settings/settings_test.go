package settings_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/screens/settings"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

func TestSoundAndMusicHaveAVolumeEach(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.settings")
		p.CheckStill()
		p.Keys("Right", "Down", "Left", "Left")
		apptest.Want(p, "volumes", [2]int{p.Speaker.Volume, p.Speaker.MusicVolume}, [2]int{8, 5})
		apptest.Want(p, "music to judge by", p.Speaker.Music.Playing, true)
		p.Keys("Escape")
		apptest.Want(p, "music on the menu", p.Speaker.Music.Playing, false)
	})
}

func TestNoVolumeIsMute(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.settings")
		p.Keys("M", "Left")
		apptest.Want(p, "volume while muted", p.Speaker.Volume, 0)
		p.Keys("M")
		apptest.Want(p, "volume after Mute twice", p.Speaker.Volume, 7)
		p.Keys("M", "Right")
		apptest.Want(p, "volume raised from Mute", p.Speaker.Volume, 1)
	})
}

func TestEachPlaceOfThePadIsStored(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.settings")
		for label, layout := range map[string]storage.PadLayout{"Left": storage.PadLeft, "Center": storage.PadCenter, "Right": storage.PadRight, "Turns": storage.PadTurns} {
			p.Tap(label)
			o := p.Profile.Options()
			apptest.Want(p, label, o.Pad && o.PadLayout == layout, true)
		}
		p.Tap("settings.pad-off")
		apptest.Want(p, "pad", p.Profile.Options().Pad, false)
	})
}

func TestTheBoardIsSetHere(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.settings", "setup.wrap-switch", "Large", "Show the whole board")
		p.Relaunch("")
		o := p.Profile.Options()
		apptest.Want(p, "edges", o.Solo.Rules.Edges, engine.Wrap)
		apptest.Want(p, "size", o.Solo.Size, engine.Size{Width: 30, Height: 30})
		apptest.Want(p, "whole board", o.WholeBoard, true)
	})
}

func TestAServerIsSetAndCleared(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.settings", "settings.server")
		p.Type("snake.example")
		apptest.Want(p, "server", p.Profile.Options().Server, "https://snake.example")
		p.MustSee("Server snake.example")
		p.Tap("settings.server")
		p.Type("")
		p.MustSee("Server none")
	})
}

func TestOnlyWhatTheDeviceHasIsOffered(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.settings")
		p.MustSee("Keys", "Full screen")
		apptest.Want(p, "vibration on a desktop", p.Sees("Vibration"), false)
		p.App.UseTouch()
		p.Tap("Back", "menu.settings")
		apptest.Want(p, "keys or full screen on a phone", p.Sees("Keys") || p.Sees("Full screen"), false)
	})
}

func TestOptionsThatAreNotStoredSaySo(t *testing.T) {
	for _, build := range []func(*apptest.Player, ui.Host, apptest.FullStore) ui.Screen{
		func(p *apptest.Player, host ui.Host, store apptest.FullStore) ui.Screen {
			return settings.New(host, store, p.Catalog)
		},
		func(_ *apptest.Player, host ui.Host, store apptest.FullStore) ui.Screen {
			return settings.NewKeys(host, store)
		},
	} {
		apptest.Run(t, "", func(p *apptest.Player) {
			p.Tap("menu.settings")
			p.CheckOffersExport(func(host ui.Host, store apptest.FullStore) ui.Screen { return build(p, host, store) })
		})
	}
}

func TestAKeyIsChangedRefusedAndReset(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.settings", "settings.keys")
		p.Keys("Return")
		p.MustSee("press a key")
		p.Keys("M")
		p.MustSee("M is already the key for Mute. Press another key, or Esc.")
		p.Keys("E")
		p.MustSee("Up E")
		p.Keys("Return", "Escape")
		apptest.Want(p, "screen after cancelling", p.Last("screen").Name, "keys")
		p.Tap("Back to the defaults")
		p.MustSee("Up W")
		apptest.Want(p, "changed keys", len(p.Profile.Options().Keys), 0)
	})
}
