package storage

import (
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/identity"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/levels"
	"github.com/snake/snake/storage/internal/outbox"
	"github.com/snake/snake/storage/internal/ownmaps"
	"github.com/snake/snake/storage/internal/replays"
)

// survives starts the game with one file replaced, and expects no loss.
func survives(d *device, name string, content []byte, want view) {
	d.t.Helper()
	if name == preferencesFile {
		d.SetString("", string(content))
	} else {
		d.write(name, content)
	}
	what := fmt.Sprintf("%s holding %q", name, content)
	equal(d.t, what, d.look(), want)
	d.wasTold(noticeDamaged)
	equal(d.t, "set aside: "+what, slices.Collect(maps.Values(d.contents(document.DamagedFolder))), []string{string(content)})
	check(os.RemoveAll(d.path(document.DamagedFolder)))
}

// duplicated returns each file whose whole content has a second copy.
func (d *device) duplicated() map[string]string {
	all := d.contents(".")
	maps.DeleteFunc(all, func(name, _ string) bool {
		return path.Dir(name) == replays.Folder || path.Dir(name) == outbox.Folder || strings.Contains(name, id(1).String()) // cleared
	})
	all[preferencesFile] = d.String("")
	return all
}

func TestEachFileCutAtEveryLength(t *testing.T) {
	first := newDevice(t)
	first.populate()
	for name := range first.duplicated() {
		t.Run(path.Base(name), func(t *testing.T) {
			t.Parallel()
			d := newDevice(t)
			d.place.files = unsynced{d.place.files}
			want := d.populate()
			whole := d.duplicated()[name]
			for length := range len(whole) {
				if name != preferencesFile || length > 0 {
					survives(d, name, []byte(whole[:length]), want)
				}
			}
			equal(t, "at the next start", d.look(), want)
			d.wasTold()
		})
	}
}

type anything map[string]any

var anyDocument document.Format[anything]

func TestEachFileWithTheWrongContent(t *testing.T) {
	d := newDevice(t)
	want := d.populate()
	for name := range d.duplicated() {
		for _, content := range [][]byte{
			[]byte("null"), []byte(`[1,"a"]`), []byte(`{"version":"one"}`), make([]byte, 64),
			anyDocument.Encode(anything{"game": "text", "volume": []int{1}, "summary": 7, "of": 1}),
			anyDocument.Encode(anything{"game": anything{"score": -1}, "at": -1, "data": 1, "summary": anything{"tables": [][]int{{}}}}),
		} {
			survives(d, name, content, want)
		}
	}
}

func TestAChangedDigitIsDamage(t *testing.T) {
	d := newDevice(t)
	want := d.populate()
	survives(d, preferencesFile, []byte(strings.Replace(d.String(""), `"score":3`, `"score":8`, 1)), want)
}

func TestEitherCopyRebuildsTheOther(t *testing.T) {
	d := newDevice(t)
	want := d.populate()
	d.SetString("", "")
	equal(t, "without Preferences", d.look(), want)
	check(os.RemoveAll(d.path(journal.Folder)))
	equal(t, "without the journal", d.look(), want)
	d.SetString("", "")
	equal(t, "then without Preferences", d.look().Tops, want.Tops)
}

func TestStatisticsOutliveAnEntryThatIsOnNoList(t *testing.T) {
	d := newDevice(t)
	want := d.populate()
	survives(d, journal.Entry{Game: &journal.Game{ID: id(1), Score: 9}}.FileName(), nil, want)
}

func TestAFolderInAFilesPlaceIsSetAside(t *testing.T) {
	d := newDevice(t)
	d.write(optionsFile+"/inner", []byte("kept"))
	d.write(journal.Folder+"/.DS_Store", nil)
	equal(t, "recent", len(d.populate().Recent), 2)
	d.wasTold(noticeDamaged)
	equal(t, "set aside", slices.Collect(maps.Values(d.contents(document.DamagedFolder))), []string{"kept"})
}

func TestADamagedReplayCostsNoScore(t *testing.T) {
	d := newDevice(t)
	want := d.populate()
	d.write(replays.FileName(id(3)), []byte("SNAKE"))
	s := d.open()
	_, err := s.LoadReplay(id(3))
	equal(t, "error", err, replay.ErrCutShort)
	check(s.Close())
	d.wasTold(noticeDamaged)
	want.Recent[0].HasReplay = false
	equal(t, "recent", s.Recent(), want.Recent)
}

func TestNewerDataIsLeftUntouched(t *testing.T) {
	d := newDevice(t)
	d.populate()
	d.SetString("", `{"version":99,"crc32":"another kind"}`)
	for name, content := range d.contents(".") {
		d.write(name, []byte(strings.NewReplacer(`"version":1`, `"version":99`, "SNAKERPL\x01", "SNAKERPL\x63").Replace(content)))
	}
	before, preferences := d.contents("."), d.String("")

	s := d.open()
	s.Save(running(small, meta(4), 2).Replay())
	for n := 2; n < 60; n++ {
		score(s, n, 3)
	}
	s.Rename(id(5), "Old")
	s.Identity()
	s.SaveDraft(Draft{})
	s.DropDraft()
	s.DeleteMap(id(5))
	s.SetPending([]Submission{{Game: id(2)}})
	check(s.Close())

	d.wasTold(noticeNewer)
	equal(t, "Preferences", d.String(""), preferences)
	after := d.contents(".")
	for name := range before {
		equal(t, name, after[name], before[name])
	}
	equal(t, "this version's games", d.look().Modes[engine.Classic].Games, 57)
}

func TestADamagedSubmissionIsSetAside(t *testing.T) {
	d := newDevice(t)
	want := d.populate()
	want.Pending = nil
	survives(d, outbox.FileName(id(2)), []byte("{"), want)
}

func roundTrips[T any](t *testing.T, format document.Format[T], data []byte) {
	t.Helper()
	if doc, err := format.Decode(data); err == nil {
		equal(t, "written again", must(format.Decode(format.Encode(doc))), doc)
	}
}

func FuzzDocuments(f *testing.F) {
	for _, content := range fixtureDevice(f).duplicated() {
		f.Add([]byte(content))
		if _, data, found := strings.Cut(content, `"data":`); found {
			f.Add([]byte(strings.TrimSuffix(data, "}")))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, data := range [][]byte{data, document.Wrap(1, data)} {
			if doc, err := optionsFormat.Decode(data); err == nil {
				check(doc.dated(defaultOptions()).options.Versus.Rules.Validate())
			}
			roundTrips(t, ownmaps.DraftFormat, data)
			roundTrips(t, identity.Format, data)
			roundTrips(t, outbox.Format, data)
			if result, err := levels.Format.Decode(data); err == nil {
				equal(t, "the file written again", must(levels.Format.Decode(levels.Format.Encode(result))).FileName(), result.FileName())
			}
			if doc, err := preferencesFormat.Decode(data); err == nil {
				// With no journal behind it, the summary is taken apart into entries and made again.
				d := newDevice(t)
				d.place.files = unsynced{d.place.files}
				doc.Summary.Journal++
				d.SetString("", string(preferencesFormat.Encode(doc)))
				d.look()
				must(preferencesFormat.Decode([]byte(d.String(""))))
			}
		}
	})
}
