package storage

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
)

const (
	formatVersion     = 1
	documentExtension = ".json"
)

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("it is from a newer version of Snake")
)

// envelope wraps all stored JSON, so that a changed digit counts as damage.
type envelope struct {
	Version int             `json:"version"`
	CRC     uint32          `json:"crc32"`
	Data    json.RawMessage `json:"data"`
}

// document is the stored form of something.
type document interface{ validate() error }

func seal(doc document) []byte {
	data, err := json.Marshal(doc)
	if err != nil {
		panic(err) // documents hold only strings, integers and lists of them
	}
	return sealBytes(data)
}

func sealBytes(data []byte) []byte {
	return fmt.Appendf(nil, `{"version":%d,"crc32":%d,"data":%s}`, formatVersion, crc32.ChecksumIEEE(data), data)
}

// unseal gives an error that is errNewer or errDamaged.
func unseal[T document](data []byte) (doc T, err error) {
	var e envelope
	// A field of another type leaves the version readable.
	err = json.Unmarshal(data, &e)
	switch {
	case e.Version > formatVersion:
		return doc, errNewer
	case err != nil:
	case e.Version < 1 || crc32.ChecksumIEEE(e.Data) != e.CRC:
		err = errors.New("its checksum does not match")
	default:
		if err = json.Unmarshal(e.Data, &doc); err == nil {
			err = doc.validate()
		}
	}
	if err != nil {
		return doc, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return doc, nil
}
