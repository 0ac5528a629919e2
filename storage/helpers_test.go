package storage

import (
	"encoding/binary"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"go.uber.org/goleak"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage/internal/identity"
)

func TestMain(m *testing.M) {
	// The fuzzer would otherwise spend up to a minute shrinking each input that
	// reaches new code, and no input with a checksum shrinks. The command line still wins.
	check(flag.Set("test.fuzzminimizetime", "20x"))
	goleak.VerifyTestMain(m)
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// device is what outlives a run of the game, and what its player has been told.
type device struct {
	fyne.Preferences // only the two methods below are used
	t                testing.TB
	dir              string
	place            Place

	mu          sync.Mutex
	now         time.Time
	preferences string
	notices     []Notice
}

func newDevice(tb testing.TB) *device {
	tb.Helper()
	dir := tb.TempDir()
	return &device{t: tb, dir: dir, place: InFolder(dir), now: time.Unix(1_798_000_000, 0)}
}

func (d *device) locked(f func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	f()
}

func (d *device) String(string) (value string) {
	d.locked(func() { value = d.preferences })
	return value
}

func (d *device) SetString(_, value string) { d.locked(func() { d.preferences = value }) }

func (d *device) clock() (now time.Time) {
	d.locked(func() { now = d.now })
	return now
}

func (d *device) wait(duration time.Duration) { d.locked(func() { d.now = d.now.Add(duration) }) }

// open starts the game, and forgets earlier notices.
func (d *device) open() *Store {
	d.locked(func() { d.notices = nil })
	s := Open(Config{
		Place: d.place, Preferences: d, Now: d.clock,
		Notify: func(n Notice) { d.locked(func() { d.notices = append(d.notices, n) }) },
	})
	d.t.Cleanup(func() { _ = s.Close() })
	return s
}

// look starts the game, lets it settle, and stops it.
func (d *device) look() view {
	s := d.open()
	check(s.Close())
	return viewOf(s)
}

const (
	noticeDamaged     msg.ID = "storage.damaged"
	noticeNewer       msg.ID = "storage.newer"
	noticeUnreadable  msg.ID = "storage.unreadable"
	noticeCannotWrite msg.ID = "storage.cannot-write"
)

func (d *device) wasTold(want ...msg.ID) {
	d.t.Helper()
	var got []msg.ID
	d.locked(func() {
		for _, n := range d.notices {
			got = append(got, n.message.ID())
		}
	})
	equal(d.t, "notices", got, want)
}

func (d *device) path(name string) string { return d.place.files.Path(name) }

func (d *device) write(name string, data []byte) {
	check(os.MkdirAll(filepath.Dir(d.path(name)), 0o700))
	check(os.WriteFile(d.path(name), data, 0o600))
}

// contents returns the files in a folder and below it, by their names within it.
func (d *device) contents(folder string) map[string]string {
	all, root := map[string]string{}, os.DirFS(d.path(folder))
	_ = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name] = string(must(fs.ReadFile(root, name)))
		}
		return err
	})
	return all
}

// view is everything that the screens can show.
type view struct {
	Options  Options
	Tops     [][]Score
	Recent   []Score
	Modes    []ModeStats
	Days     []Day
	Saved    []byte
	Maps     []OwnMap
	Draft    Draft
	Pending  []Submission
	Identity identity.Identity
}

func viewOf(s *Store) view {
	v := view{Options: s.Options(), Recent: s.Recent(), Days: s.Days(), Maps: s.Maps(), Pending: s.Pending()}
	v.Draft, _ = s.Draft()
	v.Identity = s.identity.Current()
	for _, table := range s.Tables() {
		v.Tops = append(v.Tops, s.Top(table.Category))
	}
	for mode := range engine.Rush + 1 {
		v.Modes = append(v.Modes, s.ModeStats(mode))
	}
	if saved := s.Saved(); saved != nil {
		v.Saved = saved.Encode()
	}
	return v
}

var (
	small         = enginetest.Open(8, 8, 1)
	smallCategory = CategoryOf(small, replay.Meta{})
	christmas     = daily.Date{Year: 2026, Month: 12, Day: 25}
)

func id(n int) (id GameID) {
	binary.BigEndian.PutUint32(id[12:], uint32(n))
	return id
}

func idOf(r *replay.Replay) GameID { return r.Meta().ID }

func meta(n int) replay.Meta { return replay.Meta{ID: id(n), StartedUnix: int64(n)} }

func dailyMeta(n int, date daily.Date) replay.Meta {
	return replay.Meta{ID: id(n), StartedUnix: int64(n), Kind: replay.Daily, Date: date}
}

// running returns a game in which so many apples have been eaten.
func running(setup engine.Setup, meta replay.Meta, apples int) *replay.Recorder {
	game := must(replay.Record(setup, meta))
	for game.Game().Snake(0).Apples < apples {
		game.Step(enginetest.Cycle(game.Game()))
	}
	return game
}

func quit(s *Store, game *replay.Recorder) Result {
	game.Quit()
	return s.Finish(game.Replay(), game.Game(), nil)
}

// score finishes game n of the small category with so many points.
func score(s *Store, n, points int) Result { return quit(s, running(small, meta(n), points)) }

func ids(scores []Score) (numbers []int) {
	for _, s := range scores {
		numbers = append(numbers, int(binary.BigEndian.Uint32(s.ID[12:])))
	}
	return numbers
}

func sortedIDs(scores []Score) []int { return slices.Sorted(slices.Values(ids(scores))) }

// populate leaves a file of every kind, and returns what the screens then show.
func (d *device) populate() view {
	d.write(identity.FileName(id(8)), identity.Format.Encode(identity.Identity{At: 1, Player: id(8), Secret: "A secret for tests"}))
	s := d.open()
	score(s, 1, 9)
	s.ClearScores()
	score(s, 2, 3)
	s.Rename(id(2), "Zoë")
	quit(s, running(small, dailyMeta(3, christmas), 2))
	s.Save(running(small, meta(4), 1).Replay())
	check(s.PutMap(id(5), yard("Yard", 1)))
	check(s.PutMap(id(6), yard("Gone", 2)))
	s.DeleteMap(id(6))
	s.SaveDraft(Draft{id(5), []byte("work")})
	s.SetPending([]Submission{{id(2), "Zoë"}})
	check(s.Close())
	return viewOf(s)
}
