package storage

import (
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage/internal/document"
)

func TestEveryOptionIsInBothCopies(t *testing.T) {
	want := Options{
		Solo: Choice{engine.Rules{Mode: engine.Rush, Edges: engine.Wrap, Speed: 9, Apples: 5, Snakes: 1}, engine.Size{Width: 15, Height: 25}, "cage", MapID{}},
		Versus: VersusChoice{
			Choice{engine.Rules{Mode: engine.Arcade, Speed: 3, Apples: 3, Snakes: 7}, engine.Size{Width: 32, Height: 20}, "0123456789abcdef", id(1)}, 3, 4, 2,
		},
		Name: "<蛇> & \"co\"", Volume: 4, Muted: true, Theme: "lcd", Head: "h", Body: "b", Food: "f",
		Pad: true, ReduceMotion: true, GridLines: true, FullScreen: true, Keys: map[ActionID]KeyID{"up": "I"},
		Server: "rooms.example", Leaderboard: "scores.example",
		Color: "teal", MusicVolume: 2, HapticsOff: true, WholeBoard: true, PadLayout: PadTurns, AutopilotSize: engine.Size{Width: 10, Height: 12},
		MetTwists: engine.TwistsOf(engine.Flip, engine.Zen), AskedName: true,
	}
	d := newDevice(t)
	s := d.open()
	equal(t, "at first", s.Options(), defaultOptions().normalized())
	equal(t, "a new player", s.NewPlayer(), true)
	s.SetOptions(want)
	equal(t, "still a new player", s.NewPlayer(), false)
	s.Options().Keys["up"] = "changed by a caller"
	check(s.Close())

	d.SetString("", "")
	equal(t, "from the file", d.look().Options, want)
	check(d.place.files.Remove(optionsFile))
	check(d.place.files.Remove(document.BackupName(optionsFile)))
	equal(t, "from Preferences", d.look().Options, want)
}

func TestOptionsOutOfRangeAreNormalized(t *testing.T) {
	d := newDevice(t)
	d.write(optionsFile, optionsFormat.Encode(optionsDocument{
		At: 1, Solo: storedChoice{Rules: engine.Rules{Mode: 9, Speed: 99}, Size: engine.Size{Height: 1000}}, Humans: 9, Rivals: 9, Strength: -1, Volume: 99, Theme: "lcd",
	}))
	want := defaultOptions()
	want.Versus.Humans, want.Versus.Rivals, want.Versus.Strength, want.Versus.Rules.Snakes = 8, 0, 0, 8
	want.Volume, want.Theme = maxVolume, "lcd"
	equal(t, "options", d.look().Options, want)
}

func TestANameIsCleanedBeforeItIsStored(t *testing.T) {
	s := newDevice(t).open()
	score(s, 1, 1)
	s.Rename(id(1), "\n\u202e"+strings.Repeat("蛇", 21))
	want := strings.Repeat("蛇", MaxNameLength)
	equal(t, "names", []string{s.Recent()[0].Name, s.Options().Name}, []string{want, want})
}

func change(s *Store, edit func(*Options)) {
	options := s.Options()
	edit(&options)
	s.SetOptions(options)
}

func TestTwoCopiesMergeOptionByOption(t *testing.T) {
	d := newDevice(t)
	a, b := d.open(), d.open()
	first := func(o *Options) {
		o.Theme, o.Name, o.Solo.Size, o.Keys = "lcd", "Ada", engine.Size{Width: 9, Height: 9}, map[ActionID]KeyID{"up": "I"}
	}
	change(b, first)
	check(b.Flush())
	change(a, func(o *Options) {
		o.Muted, o.Name, o.Solo.Rules.Edges, o.Keys = true, "Bo", engine.Wrap, map[ActionID]KeyID{"pause": "O"}
	})
	check(a.Flush())

	want := defaultOptions()
	first(&want)
	want.Muted, want.Name, want.Solo.Rules.Edges, want.Keys["pause"] = true, "Bo", engine.Wrap, "O"
	equal(t, "in the copy that wrote last", a.Options(), want)
	settle(b)
	equal(t, "in the other", b.Options(), want)

	change(a, func(o *Options) { o.Theme, o.Keys["up"] = "", "U" })
	check(a.Flush())
	change(b, func(o *Options) { o.Keys["pause"] = "U" })
	check(b.Close())
	want.Theme, want.Keys["pause"] = "", "U"
	equal(t, "after a reset, and one key for two actions", d.look().Options, want)
}

func TestAMapAndItsIDMergeAsOne(t *testing.T) {
	ours, theirs := defaultOptions(), defaultOptions()
	ours.Solo.Map = "cage"
	theirs.Solo.Map, theirs.Solo.Own = "0123456789abcdef", id(1)
	equal(t, "changed on both sides", mergeOptions(defaultOptions(), ours, theirs), ours)
	equal(t, "changed there", mergeOptions(ours, ours, theirs), theirs)
}

func TestAddedOptionsOutlastTheFirstRelease(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	change(s, func(o *Options) { o.MusicVolume, o.Color = 0, "teal" })
	check(s.Close())

	want := s.Options()
	want.Muted = true
	byRelease := datedOptions{s.options.document().At + 1, want}.document()
	byRelease.Added = nil
	d.write(optionsFile, optionsFormat.Encode(byRelease))
	d.SetString("", string(preferencesFormat.Encode(preferencesDocument{Options: byRelease})))
	equal(t, "options", d.look().Options, want)
}
