package fonts

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"io/fs"
	"path"
	"time"

	"fyne.io/fyne/v2"
)

// retryAfter is the wait before a file that could not be had is asked for again.
const retryAfter = 10 * time.Second

// Source gets a file of the browser build. It calls done on the UI thread, at
// once or later.
type Source func(name string, done func([]byte, error))

// FromBuild reads from a browser build in which each file is stored as NAME.gz.
func FromBuild(build fs.FS) Source {
	return func(name string, done func([]byte, error)) { done(unpack(build, name+".gz")) }
}

func unpack(build fs.FS, name string) ([]byte, error) {
	packed, err := fs.ReadFile(build, name)
	if err != nil {
		return nil, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

// Library keeps the fonts that have been loaded. It belongs to the UI thread.
// A nil library has none, and leaves all but the built-in font's scripts to the system.
type Library struct {
	source  Source
	arrived func()
	files   map[string]*file
	index   []Entry
}

type file struct {
	content  fyne.Resource
	failedAt time.Time
}

// NewLibrary returns a library that calls arrived when text that had to wait can be drawn.
func NewLibrary(source Source, arrived func()) *Library {
	return &Library{source: source, arrived: arrived, files: map[string]*file{}}
}

// get returns a file, or else whether it is on its way.
func (l *Library) get(name string) (content fyne.Resource, waiting bool) {
	f := l.files[name]
	if f == nil || !f.failedAt.IsZero() && time.Since(f.failedAt) > retryAfter {
		f = l.load(name)
	}
	return f.content, f.content == nil && f.failedAt.IsZero()
}

func (l *Library) load(name string) *file {
	f, late := new(file), false
	l.files[name] = f
	l.source(path.Join(Folder, name), func(data []byte, err error) {
		if err == nil && name == IndexFile {
			err = json.Unmarshal(data, &l.index)
		}
		if err == nil {
			f.content = fyne.NewStaticResource(name, data)
		} else {
			f.failedAt = time.Now()
		}
		if late {
			l.arrived()
		}
	})
	late = true
	return f
}
