package storage

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"path"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/writer"
)

// Files are read and changed only through the functions here, which see to it
// that none is overwritten or removed while damaged or from a newer version.

const damagedFolder = "damaged"

type decoder[T any] func(data []byte) (T, error)

func isNewer(err error) bool { return errors.Is(err, errNewer) || errors.Is(err, replay.ErrNewer) }

// condition is what a look at a file found.
type condition uint8

const (
	sound condition = iota
	missing
	damaged
	newer
	// unreadable says nothing of the content, which may well be sound.
	unreadable
)

func inspect[T any](s *Store, name string, decode decoder[T]) (value T, found condition, err error) {
	data, err := s.files.Read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return value, missing, err
	case err == nil:
		value, err = decode(data)
	case !errors.Is(err, files.ErrUnfit):
		s.tellOnce(noticeUnreadable, s.files.Path(name), err)
		return value, unreadable, err
	}
	switch {
	case err == nil:
		return value, sound, nil
	case isNewer(err):
		s.tellOnce(noticeNewer, s.files.Path(name), err)
		return value, newer, err
	default:
		s.tellOnce(noticeDamaged, s.files.Path(name), err)
		return value, damaged, err
	}
}

// load reads a file, and has the writer set it aside if it is damaged.
func load[T any](s *Store, name string, decode decoder[T]) (T, condition, error) {
	value, found, err := inspect(s, name, decode)
	if found == damaged {
		s.writer.Add(writer.Job{Key: "set aside " + name, Run: func() error {
			_, err := makeWay(s, name, decode, always)
			return err
		}})
	}
	return value, found, err
}

// put writes a file, unless the one that is there stands.
func put[T any](s *Store, name string, data []byte, decode decoder[T], stands func(T) bool) error {
	if free, err := makeWay(s, name, decode, stands); !free {
		return err
	}
	return s.files.Write(name, data)
}

// drop removes a file, unless it stands.
func drop[T any](s *Store, name string, decode decoder[T], stands func(T) bool) error {
	if free, err := makeWay(s, name, decode, stands); !free {
		return err
	}
	return s.files.Remove(name)
}

// makeWay reports whether a file's name is free to be used.
func makeWay[T any](s *Store, name string, decode decoder[T], stands func(T) bool) (bool, error) {
	switch old, found, err := inspect(s, name, decode); found {
	case sound:
		return !stands(old), nil
	case missing:
		return true, nil
	case damaged:
		err := s.setAside(name)
		return err == nil, err
	case newer:
		return false, nil
	default:
		return false, err
	}
}

func (s *Store) setAside(name string) error {
	// Another running copy may have got there first.
	if err := s.files.Move(name, asideName(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func asideName(name string) string {
	return path.Join(damagedFolder, rand.Text()[:10]+"-"+path.Base(name))
}

func always[T any](T) bool { return true }
func never[T any](T) bool  { return false }
