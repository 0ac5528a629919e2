package storage

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/archive"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/identity"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/ownmaps"
)

func exported(s *Store) []byte {
	var file bytes.Buffer
	done := make(chan error)
	s.Export(&file, func(err error) { done <- err })
	check(<-done)
	return file.Bytes()
}

func imported(s *Store, file []byte) (games int, err error) {
	done := make(chan struct{})
	s.Import(bytes.NewReader(file), func(n int, e error) {
		games, err = n, e
		close(done)
	})
	<-done
	_ = s.Flush()
	return games, err
}

func send(from, to *Store) { must(imported(to, exported(from))) }

func previewed(s *Store, file []byte) *Preview {
	return must(s.PreviewImport(context.Background(), bytes.NewReader(file), nil))
}

func importWith(s *Store, file []byte, choices ImportChoices) Arrivals {
	arrived := must(s.ApplyImport(context.Background(), previewed(s, file), choices, nil))
	check(s.Flush())
	return arrived
}

var manifest = document.Wrap(1, []byte("{}"))

func unzipped(file []byte) map[string][]byte {
	all, r := map[string][]byte{}, must(zip.NewReader(bytes.NewReader(file), int64(len(file))))
	for _, member := range r.File {
		all[member.Name] = must(fs.ReadFile(r, member.Name))
	}
	return all
}

func TestAnImportMergesAndASecondChangesNothing(t *testing.T) {
	home, away := newDevice(t), newDevice(t)
	want := home.populate()
	file := exported(home.open())

	away.wait(time.Hour)
	s := away.open()
	score(s, 10, 1)
	equal(t, "new games", must(imported(s, file)), 3)
	got := viewOf(s)
	equal(t, "games, without the cleared one", sortedIDs(got.Recent), []int{2, 3, 10})
	equal(t, "with their names and replays", got.Recent[1:], want.Recent)
	equal(t, "options", got.Options, want.Options)
	equal(t, "saved", got.Saved, want.Saved)
	equal(t, "maps", got.Maps, want.Maps)

	s.AbandonSaved()
	s.Rename(id(2), "Bo")
	check(s.Flush())
	before, stored := viewOf(s), away.contents(".")
	equal(t, "new games the second time", must(imported(s, file)), 0)
	equal(t, "view", viewOf(s), before)
	equal(t, "files", away.contents("."), stored)
}

func TestALongImport(t *testing.T) {
	home, away := veteran(t, 2*journal.Small), newDevice(t)
	away.place.files = unsynced{away.place.files}
	s := away.open()
	equal(t, "new games", must(imported(s, exported(home.open()))), 2*journal.Small)
	equal(t, "view", viewOf(s), home.look())
}

func TestAFullDiskCanBeExportedButNotImportedTo(t *testing.T) {
	full := newDevice(t)
	full.gate(func(string) error { return syscall.ENOSPC })
	from, to := full.open(), newDevice(t).open()
	score(from, 1, 5)
	from.Save(running(small, meta(2), 1).Replay())
	check(from.PutMap(id(3), yard("Yard", 1)))
	must(imported(to, exported(from)))
	equal(t, "view", viewOf(to), viewOf(from))

	_, err := imported(from, exported(to))
	equal(t, "import", errors.Is(err, syscall.ENOSPC), true)
}

func zipped(contents map[string][]byte, claimed ...uint64) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for name, data := range contents {
		must(must(w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})).Write(data))
	}
	for _, size := range claimed {
		must(w.CreateRaw(&zip.FileHeader{Name: "journal/large.json", UncompressedSize64: size}))
	}
	check(w.Close())
	return file.Bytes()
}

func TestABadImportNamesItsCauseAndChangesNothing(t *testing.T) {
	beside := func(name string, data []byte, claimed ...uint64) []byte {
		return zipped(map[string][]byte{archive.ManifestFile: manifest, "journal/good.json": journal.Format.Encode(journal.Entry{Cleared: document.MaxStamp}), name: data}, claimed...)
	}
	d := newDevice(t)
	want := d.populate()
	s := d.open()
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"text":            {[]byte("hello"), archive.ErrNotExport},
		"another archive": {zipped(map[string][]byte{"photo.jpg": nil}), archive.ErrNotExport},
		"newer":           {beside(archive.ManifestFile, []byte(`{"version":99}`)), document.ErrNewer},
		"damaged entry":   {beside("journal/bad.json", []byte("{")), document.ErrDamaged},
		"damaged replay":  {beside("replays/bad.snakereplay", []byte("SNAKE")), replay.ErrCutShort},
		"damaged map":     {beside(ownmaps.FileName(id(1)), []byte("snakemap 1")), document.ErrDamaged},
		"damaged options": {beside(optionsFile, []byte("{")), document.ErrDamaged},
		"a loose map":     {beside("maps/x.snakemap", nil), archive.ErrStray},
		"the last time":   {beside("journal/late.json", journal.Format.Encode(journal.Entry{Cleared: 2 * document.MaxStamp})), document.ErrDamaged},
		"large file":      {make([]byte, archive.MaxBytes+1), archive.ErrTooLarge},
		"large unpacked":  {beside("other", nil, 1<<63, 1<<63), archive.ErrTooLarge},
		"large entry":     {beside("other", nil, replay.MaxBytes+1), document.ErrDamaged},
	} {
		if _, err := imported(s, c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	equal(t, "view", viewOf(s), want)

	whole := exported(s)
	for length := len("PK34"); length < len(whole); length++ {
		_, err := s.PreviewImport(t.Context(), bytes.NewReader(whole[:length]), nil)
		equal(t, "cut short", errors.Is(err, archive.ErrCutShort), true)
	}
}

// fixtureDevice holds what version 1 wrote in [device.populate].
func fixtureDevice(tb testing.TB) *device {
	tb.Helper()
	d := newDevice(tb)
	check(os.CopyFS(d.path("."), os.DirFS("testdata/v1/data")))
	d.SetString("", string(must(os.ReadFile("testdata/v1/preferences-value.json"))))
	return d
}

func TestVersion1IsStillRead(t *testing.T) {
	want := newDevice(t).populate()
	equal(t, "scores", want.Modes[engine.Classic].Scores, []int{9, 3, 2})

	d := fixtureDevice(t)
	d.SetString("", "")
	equal(t, "files", d.look(), want)

	d = fixtureDevice(t)
	check(errors.Join(os.RemoveAll(d.path(journal.Folder)), os.Remove(d.path(optionsFile))))
	equal(t, "Preferences", d.look(), want)

	s := newDevice(t).open()
	must(imported(s, must(os.ReadFile("testdata/v1/export.snakedata"))))
	want.Draft, want.Pending, want.Identity = Draft{}, nil, identity.Identity{}
	equal(t, "export", viewOf(s), want)
}

func TestNamesInAnImportNeverBecomePaths(t *testing.T) {
	d := newDevice(t)
	e := journal.Entry{Game: &journal.Game{ID: id(1), At: 5, Category: journal.Category(smallCategory)}}
	data := journal.Format.Encode(e)
	must(imported(d.open(), zipped(map[string][]byte{archive.ManifestFile: manifest, "../out.json": data, "journal/x.json": data})))
	equal(t, "files", d.contents(".."), map[string]string{"data/" + e.FileName(): string(data)})
}
