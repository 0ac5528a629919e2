package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/saves"
	"github.com/snake/snake/storage/internal/writer"
)

// unsynced is a disk that is quick, for tests that cut no power.
type unsynced struct{ files.FS }

func (u unsynced) Write(name string, data []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(u.Path(name)), 0o700), os.WriteFile(u.Path(name), data, 0o600))
}

func (u unsynced) Move(from, to string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(u.Path(to)), 0o700), os.Rename(u.Path(from), u.Path(to)))
}

// gated is a disk that asks before each change.
type gated struct {
	files.FS
	allow func(name string) error
}

func (d *device) gate(allow func(name string) error) { d.place.files = gated{d.place.files, allow} }

func (g gated) change(name string, f func() error) error {
	if err := g.allow(name); err != nil {
		return &fs.PathError{Op: "write", Path: g.Path(name), Err: err}
	}
	return f()
}

func (g gated) Write(name string, data []byte) error {
	return g.change(name, func() error { return g.FS.Write(name, data) })
}

func (g gated) Move(from, to string) error {
	return g.change(from, func() error { return g.FS.Move(from, to) })
}

func (g gated) Remove(name string) error {
	return g.change(name, func() error { return g.FS.Remove(name) })
}

// pass moves the fake clock of a synctest bubble on.
func pass(duration time.Duration) {
	<-time.After(duration)
	synctest.Wait()
}

func TestAFullOrReadOnlyDiskGivesOneMessageAndIsTriedAgain(t *testing.T) {
	for _, fault := range []error{syscall.ENOSPC, syscall.EROFS} {
		synctest.Test(t, func(t *testing.T) {
			d := newDevice(t)
			var repaired, stored atomic.Bool
			d.gate(func(string) error {
				if repaired.Load() {
					return nil
				}
				return fault
			})
			s := d.open()
			game := running(small, meta(1), 5)
			game.Quit()
			s.Finish(game.Replay(), game.Game(), func(string) { stored.Store(true) })
			s.Rename(id(1), "Ada")
			s.Save(running(small, meta(2), 1).Replay())
			pass(time.Minute)
			d.wasTold(noticeCannotWrite)
			equal(t, "the message names the cause", strings.Contains(d.notices[0].Text, explain.Error(fault).String()), true)
			equal(t, "Flush", errors.Is(s.Flush(), fault), true)
			equal(t, "the replay meanwhile", must(s.LoadReplay(id(1))), game.Replay())
			equal(t, "stored", stored.Load(), false)

			repaired.Store(true)
			pass(writer.RetryAfter)
			d.wasTold(noticeCannotWrite)
			equal(t, "stored", stored.Load(), true)
			d.SetString("", "")
			equal(t, "from the disk alone", d.look(), viewOf(s))
		})
	}
}

func TestNoCallWaitsForTheDiskAndSavesCoalesce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDevice(t)
		stalled, writes := make(chan struct{}), 0
		d.gate(func(name string) error {
			if <-stalled; name == saves.FileName(id(2)) {
				writes++
			}
			return nil
		})
		s := d.open()
		score(s, 1, 5)
		synctest.Wait()
		for apples := range 9 {
			s.Save(running(small, meta(2), apples).Replay())
		}
		s.Rename(id(1), "Ada")
		s.ClearScores()
		equal(t, "saved", s.Saved().Score(0), 8)
		equal(t, "games", viewOf(s).Modes[engine.Classic].Games, 1)
		close(stalled)
		check(s.Close())
		equal(t, "saves written", writes, 1)
	})
}

func TestPreferencesWaitUntilPlayStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDevice(t)
		s := d.open()
		s.SetPlaying(true)
		score(s, 1, 5)
		pass(time.Hour)
		equal(t, "Preferences in play", d.String(""), "")
		equal(t, "entries in play", len(d.contents(journal.Folder)), 1)
		s.SetPlaying(false)
		synctest.Wait()
		equal(t, "best", must(preferencesFormat.Decode([]byte(d.String("")))).Summary.Tables[0][0].Score, 5)
	})
}

func TestACrashAfterAnyWriteOfAFinishLosesNothing(t *testing.T) {
	for writes, complete := 1, false; !complete; writes++ {
		d := newDevice(t)
		s := d.open()
		game := running(small, meta(1), 5)
		s.Save(game.Replay())
		check(s.Close())

		left := writes
		d.gate(func(string) error {
			if left--; left < 0 {
				return syscall.EIO
			}
			return nil
		})
		s = d.open()
		quit(s, game)
		complete = s.Close() == nil

		d.place = InFolder(d.dir)
		d.SetString("", "")
		equal(t, "after the crash", d.look(), viewOf(s))
		equal(t, "saves", len(d.contents(saves.Folder)), 0)
	}
}

type lockedOut struct {
	files.FS
	folder string
}

func (l lockedOut) Read(name string) ([]byte, error) {
	if strings.HasPrefix(name, l.folder) {
		return nil, fs.ErrPermission
	}
	return l.FS.Read(name)
}

func TestAJournalThatCannotBeReadCostsNoReplay(t *testing.T) {
	d := newDevice(t)
	d.place.files = unsynced{d.place.files}
	s := d.open()
	for n := 1; n <= 30; n++ {
		score(s, n, 1)
	}
	check(s.Close())
	d.SetString("", "")
	d.place.files = lockedOut{d.place.files, journal.Folder}
	blind := d.open()
	settle(blind)
	check(blind.Close())
	d.wasTold(noticeUnreadable)

	d.place = InFolder(d.dir)
	equal(t, "once it can be read", d.look(), viewOf(s))
}
