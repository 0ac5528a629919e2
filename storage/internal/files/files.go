// Package files keeps named files, each written whole or not at all: in a
// folder on a disk, or in a browser's local storage.
package files

import "errors"

// MaxBytes is the size of the largest file that can be read.
const MaxBytes = 16 << 20

// ErrUnfit is the error for something that is too large, or is not a file.
var ErrUnfit = errors.New("not a regular file of at most 16 MiB")

// Info describes a file.
type Info struct {
	// Name includes the file's folder.
	Name string
	Size int
}

// FS is a set of files with slash-separated names. It is safe for concurrent use.
type FS interface {
	// Read gives an error that is fs.ErrNotExist if there is no such file.
	Read(name string) ([]byte, error)
	// Write replaces a file in one step, and returns when that is durable.
	Write(name string, data []byte) error
	// Move renames a file.
	Move(from, to string) error
	// Remove succeeds if the file is already gone.
	Remove(name string) error
	// List describes the files in a folder, which need not exist.
	List(folder string) ([]Info, error)
	// HoldsAtLeast reports whether a folder has so many files, quickly however many it has.
	HoldsAtLeast(folder string, count int) bool
	// Path says where a file is, for people and other programs.
	Path(name string) string
}
