package transfer

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/share"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/challenge"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

const (
	// readLimit is more than any format allows, so a file that is cut off here
	// is refused by its reader without having filled the memory.
	readLimit       = 65 << 20
	zipSignature    = "PK\x03\x04"
	replaySignature = "SNAKERPL"
	zipExtension    = ".zip"
)

func readAll(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, readLimit)) }

// OpenPath opens a file on this device.
func (t *Transfer) OpenPath(path string) {
	t.open(filepath.Base(path), func() ([]byte, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		data, err := readAll(file)
		return data, errors.Join(err, file.Close())
	})
}

// OpenStream opens a file that has no path.
func (t *Transfer) OpenStream(name string, content io.Reader) {
	t.open(name, func() ([]byte, error) { return readAll(content) })
}

// open reads a file in the background, and shows it or says why it cannot.
func (t *Transfer) open(name string, read func() ([]byte, error)) {
	previous, done := t.lastOpened, make(chan struct{})
	t.lastOpened = done
	go func() {
		defer close(done)
		var show func()
		data, err := read()
		if err == nil {
			show, err = t.decode(name, data)
		}
		if err != nil {
			show = func() { t.refuse(name, err) }
		}
		if previous != nil {
			<-previous
		}
		t.Thread.Post(show)
	}()
}

// decode goes by a file's content, since mail, phones and people change names.
// The name only decides whose complaint is shown about a file that nothing reads.
func (t *Transfer) decode(name string, data []byte) (show func(), err error) {
	extension := strings.ToLower(filepath.Ext(name))
	if bytes.HasPrefix(data, []byte(zipSignature)) {
		return func() { t.previewImport(name, data) }, nil
	}
	r, replayErr := replay.Decode(data)
	if replayErr == nil {
		return func() { t.Host.WhenFree(func() { t.Host.Open(route.Watch{Replay: r}) }) }, nil
	}
	read, mapErr := mapfile.Decode(data, name)
	switch {
	case mapErr == nil:
		return func() { t.importMap(name, read) }, nil
	case extension == storage.ExportExtension:
		return func() { t.previewImport(name, data) }, nil
	case extension == replay.Extension || bytes.HasPrefix(data, []byte(replaySignature)):
		return nil, replayErr
	case isMap(name, data):
		return nil, mapErr
	}
	// Some chats turn a long message into a text file.
	race, err := share.Race(string(data))
	if errors.Is(err, challenge.ErrNoCode) {
		err = msg.Error(msg.TransferNotOurs())
	}
	return func() { t.Host.WhenFree(func() { t.Host.Start(race) }) }, err
}

func (t *Transfer) refuse(name string, err error) {
	t.Host.Log.Warn("file", "name", name, "error", err)
	t.Host.Tell(msg.TransferCannotOpen(msg.Verbatim(name)), explain.Error(err))
}
