package storage

import (
	"os"
	"path"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/levels"
	"github.com/snake/snake/storage/internal/writer"
)

type results = map[int]LevelResult

// finishLevel stores a run of so many apples, and returns its result.
func finishLevel(s *Store, level, stars, apples int) LevelResult {
	game := running(small, meta(100*level+apples), apples)
	game.Quit()
	s.FinishLevel(level, stars, game.Replay())
	return LevelResult{stars, game.Replay().Steps()}
}

// levelsOnDisk starts the game without its Preferences.
func (d *device) levelsOnDisk() results {
	d.SetString("", "")
	s := d.open()
	check(s.Close())
	return s.Levels()
}

func TestALevelKeepsItsRunWithTheMostStarsAndThenTheFewestSteps(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	s.SkipLevel(1)
	s.SkipLevel(2)
	finishLevel(s, 1, 1, 1)
	check(s.Flush())
	finishLevel(s, 1, 2, 4)
	check(s.Flush())
	best := finishLevel(s, 1, 2, 3)
	finishLevel(s, 1, 2, 5)
	finishLevel(s, 1, 1, 1)
	s.SkipLevel(1)
	check(s.Close())
	equal(t, "results", d.levelsOnDisk(), results{1: best, 2: {}})
	equal(t, "files, with their second copies", len(d.contents(levels.Folder)), 4)
	s = d.open()
	equal(t, "stars", s.JourneyStars(), 2)
	equal(t, "the replay", idOf(must(s.LevelReplay(1))), id(103))
	_, err := s.LevelReplay(2)
	equal(t, "a skipped level has no replay", err != nil, true)
}

func TestTwoCopiesKeepEachOthersStars(t *testing.T) {
	d := newDevice(t)
	one, other := d.open(), d.open()
	want := results{1: finishLevel(one, 1, 3, 2), 2: finishLevel(other, 2, 2, 2)}
	check(one.Flush())
	finishLevel(other, 1, 1, 1)
	check(other.Flush())
	for _, s := range []*Store{one, other} {
		s.Refresh()
		check(s.Flush())
		equal(t, "in a running copy", s.Levels(), want)
	}
	equal(t, "on the disk", d.levelsOnDisk(), want)
}

func TestStarsOnAFullDiskAreNotCalledSavedButAreExported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDevice(t)
		var repaired atomic.Bool
		d.gate(func(string) error {
			if repaired.Load() {
				return nil
			}
			return syscall.ENOSPC
		})
		s, elsewhere := d.open(), newDevice(t).open()
		want := results{1: finishLevel(s, 1, 3, 2)}
		pass(time.Second)
		equal(t, "the state", s.LevelState(1), WriteFailed)
		equal(t, "quitting would lose something", s.AnyWriteFailed(), true)
		send(s, elsewhere)
		equal(t, "exported", elsewhere.Levels(), want)

		repaired.Store(true)
		pass(writer.RetryAfter)
		equal(t, "the state with room again", s.LevelState(1), Written)
		equal(t, "on the disk", d.levelsOnDisk(), want)
	})
}

func TestACrashAfterAnyWriteOfABetterRunLeavesOneOfTheTwo(t *testing.T) {
	for writes := range 5 {
		d := newDevice(t)
		s := d.open()
		want := finishLevel(s, 1, 1, 1)
		check(s.Close())
		left := writes
		d.gate(func(string) error {
			if left--; left < 0 {
				return syscall.EIO
			}
			return nil
		})
		s = d.open()
		if better := finishLevel(s, 1, 3, 2); writes > 0 {
			want = better
		}
		_ = s.Close() // which fails while writes are left
		d.place = InFolder(d.dir)
		equal(t, "after the crash", d.levelsOnDisk(), results{1: want})
	}
}

func TestADamagedResultIsRestoredAndANewerOneIsLeftAlone(t *testing.T) {
	d := newDevice(t)
	s := d.open()
	want := results{1: finishLevel(s, 1, 2, 2)}
	check(s.Close())
	whole := d.contents(levels.Folder)
	for name, content := range whole {
		d.write(path.Join(levels.Folder, name), []byte(strings.Replace(content, `"stars":2`, `"stars":3`, 1)))
		equal(t, "with damage to "+name, d.levelsOnDisk(), want)
		d.wasTold(noticeDamaged)
		equal(t, "the files", d.contents(levels.Folder), whole)
	}
	const newer = "level_01_00000000.json"
	d.write(path.Join(levels.Folder, newer), document.Wrap(2, []byte("{}")))
	s = d.open()
	finishLevel(s, 1, 3, 2)
	check(s.Close())
	d.wasTold(noticeNewer)
	equal(t, "the newer file", d.contents(levels.Folder)[newer], string(document.Wrap(2, []byte("{}"))))
}

func TestAnImportOnlyAddsToTheJourney(t *testing.T) {
	d := newDevice(t)
	here, there := d.open(), newDevice(t).open()
	want := results{1: finishLevel(here, 1, 3, 2), 2: finishLevel(there, 2, 2, 2), 3: {}}
	finishLevel(there, 1, 2, 1)
	here.SkipLevel(2)
	there.SkipLevel(3)
	file := exported(there)
	equal(t, "the preview", previewed(here, file).New, Arrivals{Levels: 2})
	equal(t, "what arrived", importWith(here, file, ImportChoices{}), Arrivals{Levels: 2})
	equal(t, "a second time", importWith(here, file, ImportChoices{}), Arrivals{})
	equal(t, "the replay", must(here.LevelReplay(2)), must(there.LevelReplay(2)))
	equal(t, "results", d.levelsOnDisk(), want)
}

func TestAnImportWithImpossibleStarsIsRefused(t *testing.T) {
	s := newDevice(t).open()
	_, err := imported(s, zipped(map[string][]byte{
		"snake-export.json": manifest, "journey/level_01_0.json": document.Wrap(1, []byte(`{"level":1,"stars":4}`)),
	}))
	equal(t, "the error names the file", err != nil && strings.Contains(err.Error(), "level_01_0.json"), true)
	equal(t, "results", s.Levels(), results{})
}

func TestTheJourneysFirstVersionIsStillRead(t *testing.T) {
	d := newDevice(t)
	check(os.CopyFS(d.path(levels.Folder), os.DirFS("testdata/journey-v1")))
	s := d.open()
	equal(t, "results", s.Levels(), results{1: {Stars: 2, Steps: 52}, 2: {}})
	equal(t, "the replay", idOf(must(s.LevelReplay(1))), id(103))
}
