package document

import (
	"errors"
	"io/fs"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/writer"
)

// File is a checked file that holds a T. It may be read on any goroutine, but
// is changed only on the folder's writer.
type File[T any] struct {
	Folder *Folder
	Name   string
	Decode func(data []byte) (T, error)
}

// Always keeps the file in place, whatever it holds.
func Always[T any](T) bool { return true }

// Never gives up the file in place, whatever it holds.
func Never[T any](T) bool { return false }

// IsNewer reports whether a decoder's error means data from a newer version.
func IsNewer(err error) bool { return errors.Is(err, ErrNewer) || errors.Is(err, replay.ErrNewer) }

// Inspect reads the file, reports any fault, and changes nothing.
func (f File[T]) Inspect() (value T, found Condition, err error) {
	data, err := f.Folder.FS.Read(f.Name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return value, Missing, err
	case errors.Is(err, files.ErrUnfit):
		found = Damaged
	case err != nil:
		found = Unreadable
	default:
		if value, err = f.Decode(data); err == nil {
			return value, Intact, nil
		}
		if found = Damaged; IsNewer(err) {
			found = Newer
		}
	}
	f.Folder.Report(found, f.Folder.FS.Path(f.Name), err)
	return value, found, err
}

// Load is [File.Inspect], but has the writer set the file aside if it is damaged.
func (f File[T]) Load() (T, Condition, error) {
	value, found, err := f.Inspect()
	if found == Damaged {
		f.Folder.Writer.Add(writer.Job{Key: "set aside " + f.Name, Run: func() error {
			_, _, err := f.prepareOverwrite(Always)
			return err
		}})
	}
	return value, found, err
}

// Put writes the file, unless the one in place is newer or is to be kept.
func (f File[T]) Put(data []byte, keep func(old T) bool) error {
	if free, _, err := f.prepareOverwrite(keep); !free {
		return err
	}
	return f.Folder.FS.Write(f.Name, data)
}

// Remove removes the file, unless it is newer or is to be kept.
func (f File[T]) Remove(keep func(old T) bool) error {
	if free, _, err := f.prepareOverwrite(keep); !free {
		return err
	}
	return f.Folder.FS.Remove(f.Name)
}

// prepareOverwrite sets a damaged file aside, and reports whether the name is free to be used.
func (f File[T]) prepareOverwrite(keep func(old T) bool) (free bool, found Condition, err error) {
	old, found, err := f.Inspect()
	switch found {
	case Intact:
		return !keep(old), found, nil
	case Missing:
		return true, found, nil
	case Damaged:
		err := f.Folder.SetAside(f.Name)
		return err == nil, found, err
	case Newer:
		return false, found, nil
	default:
		return false, found, err
	}
}
