package storage

import (
	"os"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/journal"
)

func withTwist(twist engine.Twist) engine.Setup {
	setup := small
	setup.Rules.Twists = engine.TwistsOf(twist)
	return setup
}

// starved returns a game whose snake circles until hunger ends it.
func starved(n int) *replay.Recorder {
	game := must(replay.Record(withTwist(engine.Hunger), meta(n)))
	circle := []engine.Direction{engine.Up, engine.Left, engine.Down, engine.Right}
	for !game.Game().Over() {
		game.Step(engine.Turns{circle[game.Game().Tick()%len(circle)]})
	}
	return game
}

// withLaterRules leaves a game of the first version, one with a later cause, and one of Zen.
func (d *device) withLaterRules() {
	s := d.open()
	score(s, 1, 2)
	hungry := starved(2)
	s.Finish(hungry.Replay(), hungry.Game(), nil)
	equal(d.t, "the result of Zen", quit(s, running(withTwist(engine.Zen), meta(3), 5)), Result{})
	change(s, func(o *Options) { o.Solo.Rules = withTwist(engine.Hunger).Rules })
	check(s.Close())
}

func TestOnlyWhatHoldsLaterRulesIsWrittenInALaterVersion(t *testing.T) {
	const first = `{"version":1,`
	plain, d := newDevice(t), newDevice(t)
	plain.populate()
	d.withLaterRules()
	equal(t, "Preferences", []bool{strings.HasPrefix(plain.String(""), first), strings.HasPrefix(d.String(""), first)}, []bool{true, false})
	equal(t, "options", strings.HasPrefix(d.contents(".")[optionsFile], first), true)
	for name, entry := range d.contents(journal.Folder) {
		equal(t, name, strings.HasPrefix(entry, first), strings.Contains(name, id(1).String()))
	}
}

// The fixture is what [device.withLaterRules] left.
func TestVersion2IsStillRead(t *testing.T) {
	for _, fromPreferences := range []bool{false, true} {
		d := newDevice(t)
		check(os.CopyFS(d.path("."), os.DirFS("testdata/v2/data")))
		if fromPreferences {
			d.SetString("", string(must(os.ReadFile("testdata/v2/preferences-value.json"))))
			check(os.RemoveAll(d.path(journal.Folder)))
		}
		s := d.open()
		equal(t, "recent", ids(s.Recent()), []int{3, 2, 1})
		equal(t, "rules", []engine.Twists{s.Recent()[0].Category.Rules().Twists, s.Options().Solo.Rules.Twists},
			[]engine.Twists{engine.TwistsOf(engine.Zen), engine.TwistsOf(engine.Hunger)})
		equal(t, "Zen has no table, and sets no highest score", []int{len(s.Tables()), s.ModeStats(engine.Classic).Highest}, []int{1, 2})
		equal(t, "starved and quit", []int{s.GamesEndedBy(engine.Starved), s.GamesEndedBy(engine.Quit)}, []int{1, 2})
	}
}
