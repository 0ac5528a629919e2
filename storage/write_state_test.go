package storage

import (
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/snake/snake/storage/internal/ownmaps"
	"github.com/snake/snake/storage/internal/writer"
)

func TestNothingIsWrittenUntilItIsAndEachChangeIsHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDevice(t)
		stalled := make(chan struct{})
		var repaired, heard atomic.Bool
		d.gate(func(string) error {
			if <-stalled; repaired.Load() {
				return nil
			}
			return syscall.ENOSPC
		})
		s := Open(Config{Place: d.place, Preferences: d, Changed: func() { heard.Store(true) }})
		expect := func(want WriteState, wantHeard bool) {
			t.Helper()
			synctest.Wait()
			equal(t, "heard", heard.Swap(false), wantHeard)
			got := []WriteState{s.GameState(id(1)), s.GameState(id(2)), s.MapState(id(3)), s.DraftState(), s.OptionsState()}
			equal(t, "states", got, slices.Repeat([]WriteState{want}, len(got)))
			equal(t, "any has failed", s.AnyWriteFailed(), want == WriteFailed)
		}
		expect(Written, false)
		score(s, 1, 5)
		s.Save(running(small, meta(2), 1).Replay())
		check(s.PutMap(id(3), yard("Yard", 1)))
		s.SaveDraft(Draft{})
		change(s, func(o *Options) { o.Muted = true })
		expect(Writing, false)
		close(stalled)
		expect(WriteFailed, true)
		pass(writer.RetryAfter)
		expect(WriteFailed, false)
		repaired.Store(true)
		pass(writer.RetryAfter)
		expect(Written, true)

		repaired.Store(false)
		s.Rename(id(1), "Ada")
		synctest.Wait()
		equal(t, "a renamed game", s.GameState(id(1)), WriteFailed)
		repaired.Store(true)
		check(s.Close())
	})
}

func TestWhatANewerFileKeepsFromBeingWrittenHasFailed(t *testing.T) {
	d := newDevice(t)
	d.write(ownmaps.DraftFile, []byte(`{"version":99}`))
	s := d.open()
	s.SaveDraft(Draft{})
	check(s.Flush())
	equal(t, "state", s.DraftState(), WriteFailed)
}
