package archive

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/journal"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type tree map[string][]byte

var export = must(os.ReadFile("../../testdata/v1/export.snakedata"))

// unpacked returns the export's files, each under the name that rename gives it.
func unpacked(rename func(string) string) tree {
	files, r := tree{}, must(zip.NewReader(bytes.NewReader(export), int64(len(export))))
	for _, file := range r.File {
		files[rename(file.Name)] = must(fs.ReadFile(r, file.Name))
	}
	return files
}

func inFolder(folder string) tree { return unpacked(func(name string) string { return folder + name }) }

func (t tree) with(others tree) tree {
	maps.Copy(t, others)
	return t
}

func (t tree) zip(header zip.FileHeader) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(t)) {
		h := header
		h.Name = name
		create := w.CreateHeader
		if h.Method > zip.Deflate {
			create = w.CreateRaw
		}
		must(must(create(&h)).Write(t[name]))
	}
	must(0, w.Close())
	return file.Bytes()
}

func (t tree) deflated() []byte { return t.zip(zip.FileHeader{Method: zip.Deflate}) }

func read(file []byte) (*Contents, error) {
	return Read(bytes.NewReader(file), progress.NewMeter(context.Background(), nil))
}

func TestAnExportSurvivesBeingZippedAgain(t *testing.T) {
	want := must(read(export))
	if len(want.History) != 5 || len(want.Saves) != 1 || len(want.Replays) != 3 || len(want.Maps) != 2 || want.Options == nil {
		t.Fatalf("the fixture holds %+v", want)
	}
	macOS := inFolder("snake/").with(tree{"snake/": nil, "snake/journal/": nil, "snake/.DS_Store": {0}, "__MACOSX/": nil})
	for name := range inFolder("") {
		macOS[path.Join("__MACOSX/snake", path.Dir(name), "._"+path.Base(name))] = []byte{0, 5, 0x16, 7}
	}
	windows := unpacked(func(name string) string { return strings.ReplaceAll("My data/"+name, "/", `\`) })
	for name, file := range map[string][]byte{
		"stored":            inFolder("").zip(zip.FileHeader{Method: zip.Store}),
		"in folders":        inFolder("home/Zoë/journal/").deflated(),
		"with a dot":        inFolder("./").deflated(),
		"by macOS":          macOS.deflated(),
		"by Windows":        windows.with(tree{`My data\maps\`: nil, `My data\Thumbs.db`: {1}, `My data\desktop.ini`: {1}}).deflated(),
		"without folders":   unpacked(path.Base).deflated(),
		"in capitals":       unpacked(strings.ToUpper).deflated(),
		"in a zip":          tree{"backup/snake.snakedata": export, "__MACOSX/backup/._snake.snakedata": {0}}.deflated(),
		"renamed, in a zip": tree{"snake.zip": macOS.deflated()}.deflated(),
		"by zip -fz":        must(os.ReadFile("testdata/zip64.zip")),
		"by zip -Z bzip2":   must(os.ReadFile("testdata/bzip2.zip")),
	} {
		got, err := read(file)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !reflect.DeepEqual(written(got), written(want)) || got.Unrelated != nil {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func written(c *Contents) []byte {
	var file bytes.Buffer
	must(0, Write(&file, c, progress.NewMeter(context.Background(), nil)))
	return file.Bytes()
}

func TestFilesThatAreNotOursAreNamed(t *testing.T) {
	c := must(read(inFolder("").with(tree{"a/notes\x1b.txt": nil, "package.json": []byte("{}")}).deflated()))
	if want := []string{"notes?.txt", "package.json"}; !slices.Equal(c.Unrelated, want) {
		t.Errorf("got %q, want %q", c.Unrelated, want)
	}
}

func TestARefusalGivesTheTrueCause(t *testing.T) {
	noManifest := inFolder("")
	delete(noManifest, ManifestFile)
	wrapped := export
	for range maxWrappers + 1 {
		wrapped = tree{"inner.zip": wrapped}.deflated()
	}
	for _, c := range []struct {
		file  []byte
		want  error
		words string
	}{
		{[]byte("\x1f\x8b a tar.gz"), ErrNotExport, "not a Snake export"},
		{tree{"photos.zip": tree{"a.png": nil}.deflated()}.deflated(), ErrNotExport, "not a Snake export"},
		{wrapped, ErrNotExport, "not a Snake export"},
		{export[:len(export)/2], ErrCutShort, "cut short"},
		{noManifest.deflated(), ErrNoManifest, ManifestFile + " is missing"},
		{inFolder("a/").with(inFolder("b/")).deflated(), ErrSeveral, "more than one export"},
		{inFolder("").with(tree{"other.snakedata": export}).deflated(), ErrSeveral, "more than one export"},
		{tree{"a.snakedata": export, "b.zip": export}.deflated(), ErrSeveral, "more than one export"},
		{inFolder("").zip(zip.FileHeader{Flags: encryptedFlag}), ErrEncrypted, "password"},
		{inFolder("").zip(zip.FileHeader{Method: 14}), zip.ErrAlgorithm, "compressed in a way"},
		{inFolder("").with(tree{"mine.snakemap": []byte("snakemap 1")}).deflated(), ErrStray, "mine.snakemap"},
		{inFolder("").with(tree{"draft.json": document.Wrap(1, []byte("{}"))}).deflated(), ErrStray, "draft.json"},
		{inFolder("x/").with(tree{`x\journal\bad.json`: nil}).deflated(), document.ErrDamaged, "bad.json inside it is damaged"},
		{inFolder("").with(tree{"later/a.json": document.Wrap(99, []byte("{}"))}).deflated(), document.ErrNewer, "newer version"},
	} {
		if _, err := read(c.file); !errors.Is(err, c.want) || !strings.Contains(explain.Error(err).String(), c.words) {
			t.Errorf("got %v, want %v with the words %q", err, c.want, c.words)
		}
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(export)
	f.Add(tree{"a.zip": export}.deflated())
	f.Fuzz(func(t *testing.T, file []byte) { checkIfAccepted(t, file) })
}

// FuzzArchivedFile gets past the checksums that stop FuzzArchive.
func FuzzArchivedFile(f *testing.F) {
	f.Add("journal/a.json", []byte(`{"cleared":1}`))
	for name, data := range inFolder("") {
		f.Add(name, data)
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if len(name) > 100 || strings.HasSuffix(name, "/") {
			return
		}
		for _, data := range [][]byte{data, document.Wrap(1, data)} {
			checkIfAccepted(t, tree{ManifestFile: manifestFormat.Encode(struct{}{})}.with(tree{name: data}).zip(zip.FileHeader{}))
		}
	})
}

func checkIfAccepted(t *testing.T, file []byte) {
	t.Helper()
	c, err := read(file)
	if err != nil {
		return
	}
	for _, e := range c.History {
		if err := journal.Format.Validate(e); err != nil {
			t.Errorf("an accepted entry: %v", err)
		}
	}
	for _, r := range append(c.Replays, c.Saves...) {
		if again, err := replay.Decode(r.Encode()); err != nil || again.Meta().ID != r.Meta().ID {
			t.Errorf("an accepted replay: %v", err)
		}
	}
}
