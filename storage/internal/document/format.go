// Package document reads and writes checked files. Each carries a version and
// a checksum, and none is overwritten or removed while it is damaged or from a
// newer version.
package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
)

// Extension ends the name of a JSON document.
const Extension = ".json"

// Every error from [Format.Decode] is one of these.
var (
	ErrDamaged = errors.New("it is damaged")
	ErrNewer   = errors.New("it is from a newer version of Snake")
)

// Format is one kind of JSON document. Each kind counts its own versions.
type Format[T any] struct {
	// Newest is the highest version that can be read.
	Newest int
	// VersionOf returns the lowest version that holds a value, so that older
	// programs read all that they can. If it is nil, that is 1.
	VersionOf func(T) int
	// Validate checks a value that has been read. It may be nil.
	Validate func(T) error
}

// envelope wraps all stored JSON, so that a changed digit counts as damage.
type envelope struct {
	Version int             `json:"version"`
	CRC     uint32          `json:"crc32"`
	Data    json.RawMessage `json:"data"`
}

// Encode returns a value's document.
func (f Format[T]) Encode(value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // documents hold only strings, integers and lists of them
	}
	version := 1
	if f.VersionOf != nil {
		version = f.VersionOf(value)
	}
	return Wrap(version, data)
}

// Wrap adds a version and a checksum to JSON.
func Wrap(version int, data []byte) []byte {
	return fmt.Appendf(nil, `{"version":%d,"crc32":%d,"data":%s}`, version, crc32.ChecksumIEEE(data), data)
}

// Decode checks a document and returns its value.
func (f Format[T]) Decode(data []byte) (value T, err error) {
	var e envelope
	// A field of another type leaves the version readable.
	err = json.Unmarshal(data, &e)
	switch {
	case e.Version > f.Newest:
		return value, ErrNewer
	case err != nil:
	case e.Version < 1 || crc32.ChecksumIEEE(e.Data) != e.CRC:
		err = errors.New("its checksum does not match")
	default:
		if err = json.Unmarshal(e.Data, &value); err == nil && f.Validate != nil {
			err = f.Validate(value)
		}
	}
	if err != nil {
		return value, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return value, nil
}

// MaxTextBytes is the longest name in a document, and as much as a replay allows one.
const MaxTextBytes = 1024

// ValidateName refuses a name that is too long.
func ValidateName(name string) error {
	if len(name) > MaxTextBytes {
		return errors.New("a name is too long")
	}
	return nil
}
