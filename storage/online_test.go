package storage

import (
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/identity"
	"github.com/snake/snake/storage/internal/replays"
)

func TestAnIdentityIsMadeOnceAndIsPrivate(t *testing.T) {
	d := newDevice(t)
	a, b := d.open(), d.open()
	check(a.Flush())
	equal(t, "files before it is asked for", len(d.contents(identity.Folder)), 0)
	want := a.Identity()
	check(a.Close())
	equal(t, "in a copy that was running", b.Identity(), want)
	equal(t, "at the next start", d.open().Identity(), want)
	equal(t, "another player's secret", newDevice(t).open().Identity().Secret == want.Secret, false)
	for _, name := range []string{identity.FileName(want.Player), document.BackupName(identity.FileName(want.Player))} {
		if mode := must(os.Stat(d.path(name))).Mode(); runtime.GOOS != "windows" {
			equal(t, name, mode, 0o600)
		}
	}
}

func TestTwoIdentitiesMadeAtOnceBecomeOne(t *testing.T) {
	d := newDevice(t)
	stalled := make(chan struct{})
	d.gate(func(string) error {
		<-stalled
		return nil
	})
	a, b := d.open(), d.open()
	first := a.Identity()
	d.wait(time.Millisecond)
	equal(t, "the same at first", b.Identity() == first, false)
	close(stalled)
	settle(a, b)
	equal(t, "identities", []Identity{a.Identity(), b.Identity(), d.open().Identity()}, []Identity{first, first, first})
}

func TestNothingAboutAServerTravels(t *testing.T) {
	agree := func(s *Store, server string) {
		options := s.Options()
		options.Server, options.Leaderboard, options.Name = server, server, "Name"+server[:1]
		s.SetOptions(options)
	}
	later := newDevice(t)
	later.wait(time.Hour)
	from, to := later.open(), newDevice(t).open()
	agree(from, "theirs.example")
	agree(to, "ours.example")
	secret := from.Identity().Secret
	from.SetPending([]Submission{{id(1), "Queued"}})
	check(from.Flush())
	for name, data := range unzipped(exported(from)) {
		for _, private := range []string{secret, "theirs.example", "Queued"} {
			equal(t, name+" holds "+private, strings.Contains(string(data), private), false)
		}
	}
	importWith(to, exported(from), ImportChoices{Options: TakeFileOptions})
	got := to.Options()
	equal(t, "options", []string{got.Name, got.Server, got.Leaderboard}, []string{"Namet", "ours.example", "ours.example"})
}

func TestSubmissionsKeepTheirOrderAndTwoCopiesLoseNone(t *testing.T) {
	d := newDevice(t)
	a, b := d.open(), d.open()
	a.SetPending([]Submission{{id(3), "Ada"}, {id(2), "Ada"}, {id(1), "Ada"}})
	want := []Submission{{id(1), "Ada"}, {id(3), "Zoë"}}
	a.SetPending(want)
	equal(t, "at once", a.Pending(), want)
	d.wait(time.Second)
	b.SetPending([]Submission{{id(4), "Bo"}})
	settle(a, b)
	equal(t, "at the next start", d.open().Pending(), append(want, Submission{id(4), "Bo"}))
}

func TestAQueuedReplayIsKeptUntilItIsSent(t *testing.T) {
	d := newDevice(t)
	d.place.files = unsynced{d.place.files}
	a, b := d.open(), d.open()
	score(a, 1, 1)
	a.SetPending([]Submission{{Game: id(1)}})
	check(a.Flush())
	d.wait(time.Second)
	for n := 2; n <= 60; n++ {
		score(b, n, 2)
	}
	check(b.Flush())
	settle(a, b)
	equal(t, "while it waits", idOf(must(a.LoadReplay(id(1)))), id(1))
	a.SetPending(nil)
	settle(a, b)
	_, err := a.LoadReplay(id(1))
	equal(t, "once sent", err, replays.ErrGone)
}
