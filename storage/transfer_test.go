package storage

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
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
	home, away := veteran(t, 3*importBatch), newDevice(t)
	s := away.open()
	equal(t, "new games", must(imported(s, exported(home.open()))), 3*importBatch)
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
	archive := zip.NewWriter(&file)
	for name, data := range contents {
		must(must(archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})).Write(data))
	}
	for _, size := range claimed {
		must(archive.CreateRaw(&zip.FileHeader{Name: "journal/large.json", UncompressedSize64: size}))
	}
	check(archive.Close())
	return file.Bytes()
}

func TestABadImportNamesItsCauseAndChangesNothing(t *testing.T) {
	beside := func(name string, data []byte, claimed ...uint64) []byte {
		return zipped(map[string][]byte{manifestFile: seal(manifest{}), "journal/good.json": seal(entry{Cleared: maxStamp}), name: data}, claimed...)
	}
	d := newDevice(t)
	want := d.populate()
	s := d.open()
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"text":            {[]byte("hello"), errNotExport},
		"another archive": {zipped(map[string][]byte{"photo.jpg": nil}), errNotExport},
		"newer":           {beside(manifestFile, []byte(`{"version":2}`)), errNewer},
		"damaged entry":   {beside("journal/bad.json", []byte("{")), errDamaged},
		"damaged replay":  {beside("replays/bad.snakereplay", []byte("SNAKE")), replay.ErrCutShort},
		"damaged map":     {beside(mapName(id(1)), []byte("snakemap 1")), errDamaged},
		"the last time":   {beside("journal/late.json", seal(entry{Cleared: 2 * maxStamp})), errDamaged},
		"large file":      {make([]byte, maxImportBytes+1), errTooLarge},
		"large unpacked":  {beside("other", nil, 1<<63, 1<<63), errTooLarge},
		"large entry":     {beside("other", nil, replay.MaxBytes+1), errDamaged},
	} {
		if _, err := imported(s, c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	equal(t, "view", viewOf(s), want)

	whole := exported(s)
	for length := range whole {
		_, err := readArchive(bytes.NewReader(whole[:length]))
		equal(t, "cut short", err, errNotExport)
	}
}

func TestNamesInAnImportNeverBecomePaths(t *testing.T) {
	d := newDevice(t)
	e := entry{Cleared: 5}
	must(imported(d.open(), zipped(map[string][]byte{manifestFile: seal(manifest{}), "../out.json": seal(e), "journal/x.json": seal(e), "maps/x.snakemap": nil})))
	equal(t, "files", d.contents(".."), map[string]string{"data/" + e.name(): string(seal(e))})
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
	check(errors.Join(os.RemoveAll(d.path(journalFolder)), os.Remove(d.path(optionsFile))))
	equal(t, "Preferences", d.look(), want)

	s := newDevice(t).open()
	must(imported(s, must(os.ReadFile("testdata/v1/export.snakedata"))))
	want.Draft, want.Pending, want.Identity = Draft{}, nil, nil
	equal(t, "export", viewOf(s), want)
}

func FuzzArchive(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/v1/export.snakedata")))
	f.Add(zipped(map[string][]byte{manifestFile: seal(manifest{})}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if a, err := readArchive(bytes.NewReader(data)); err == nil {
			checkAccepted(t, a)
		}
	})
}

// FuzzArchivedFile gets past the checksums that stop FuzzArchive.
func FuzzArchivedFile(f *testing.F) {
	f.Add("journal/a.json", []byte(`{"cleared":1}`))
	f.Add(optionsFile, []byte(`{"at":1}`))
	f.Add(saveName(id(1)), running(small, meta(1), 0).Replay().Encode())
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if len(name) > 100 || strings.HasSuffix(name, "/") {
			return
		}
		for _, data := range [][]byte{data, sealBytes(data)} {
			file := zipped(map[string][]byte{manifestFile: seal(manifest{}), name: data})
			if a, err := readArchive(bytes.NewReader(file)); err == nil {
				checkAccepted(t, a)
			}
		}
	})
}

func checkAccepted(t *testing.T, a *archive) {
	t.Helper()
	for _, e := range a.entries {
		equal(t, "an accepted entry", e.validate(), nil)
	}
	for _, r := range append(a.replays, a.saves...) {
		equal(t, "an accepted replay", idOf(must(replay.Decode(r.Encode()))), idOf(r))
	}
}
