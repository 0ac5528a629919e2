package storage

import (
	"path"
	"strings"
)

// What cannot be rebuilt from the journal is written twice, so that one file
// can mend the other. The spare is written last and removed first.
const spareExtension = ".spare"

func spareOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) + spareExtension }

// loadTwice reads a file, or else its spare. lone says that the value needs writing again.
func loadTwice[T any](s *Store, name string, decode decoder[T]) (value T, ok, lone bool) {
	value, found, _ := load(s, name, decode)
	spare, spareFound, _ := load(s, spareOf(name), decode)
	lost := func(c condition) bool { return c == missing || c == damaged }
	if lost(found) && spareFound == sound {
		return spare, true, true
	}
	if found != sound {
		var none T
		return none, false, false
	}
	return value, true, lost(spareFound)
}

// putTwice writes a file and its spare, unless the file that is there stands.
func putTwice[T any](s *Store, name string, data []byte, decode decoder[T], stands func(T) bool) error {
	if free, err := makeWay(s, name, decode, stands); !free {
		return err
	}
	if err := s.files.Write(name, data); err != nil {
		return err
	}
	return put(s, spareOf(name), data, decode, never)
}

// dropTwice takes the spare first: left alone, it would bring the file back.
func dropTwice[T any](s *Store, name string, decode decoder[T], stands func(T) bool) error {
	if err := drop(s, spareOf(name), decode, stands); err != nil {
		return err
	}
	return drop(s, name, decode, stands)
}
