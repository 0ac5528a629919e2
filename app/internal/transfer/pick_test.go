package transfer

import (
	"bytes"
	"io"
	"io/fs"
	"log/slog"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	fynestorage "fyne.io/fyne/v2/storage"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/uithread"
	"github.com/snake/snake/internal/msg"
)

// pickedFile is a phone's file, which must be finished with inside the picker's callback.
type pickedFile struct {
	bytes.Buffer
	closed bool
}

func (*pickedFile) URI() fyne.URI { return fynestorage.NewFileURI("/Documents/filename") }

func (f *pickedFile) Close() error {
	f.closed = true
	return nil
}

// listener notes what the player is told.
type listener struct {
	ui.Dialogs
	ui.Toasts
	told []string
}

func (l *listener) Toast(text msg.Text) { l.told = append(l.told, text.String()) }

func (l *listener) Tell(title, text msg.Text) { l.Toast(msg.Join(title, text)) }

func TestAPickersCallbackFinishesWithItsFileAndLeavesTheScreenToTheUIThread(t *testing.T) {
	l := new(listener)
	transfer := &Transfer{Host: ui.Host{Dialogs: l, Toasts: l, Log: slog.New(slog.NewTextHandler(io.Discard, nil))}, Thread: uithread.New(true)}
	file := new(pickedFile)
	transfer.writePicked(nil, nil, nil)
	transfer.writePicked(file, nil, []byte("data"))
	transfer.writePicked(nil, fs.ErrPermission, nil)
	if file.String() != "data" || !file.closed || l.told != nil {
		t.Fatalf("after the callback, the file is %+v, and the player was told %q", file, l.told)
	}
	transfer.Thread.Release()
	if want := []string{"Saved as filename", msg.Join(msg.TransferNotSaved(), msg.ErrorDenied()).String()}; !slices.Equal(l.told, want) {
		t.Errorf("told %q, want %q", l.told, want)
	}

	file.closed, transfer.Thread = false, uithread.New(true)
	transfer.readPicked(nil, nil)
	transfer.readPicked(file, nil)
	if file.Len() > 0 || !file.closed || transfer.lastOpened != nil {
		t.Errorf("after the callback, the file is %+v, and opening has begun: %v", file, transfer.lastOpened != nil)
	}
}
