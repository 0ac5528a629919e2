package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
)

const (
	// Extension ends the name of a replay's file.
	Extension = ".snakereplay"
	// MaxBytes is the most that a file can hold. The longest game that the
	// engine allows fits on the largest map.
	MaxBytes = 5 << 20
)

// A file is the magic, a version byte, the file's length, the body and a checksum.
const (
	magic         = "SNAKERPL"
	formatVersion = 1

	versionAt     = len(magic)
	lengthAt      = versionAt + 1
	bodyAt        = lengthAt + 4
	checksumBytes = 4

	maxTextBytes = 1024
)

// Encode returns the replay as the content of a file.
func (r *Replay) Encode() []byte {
	e := encoder{data: make([]byte, bodyAt)}
	e.replay(r)
	return frame(e.data)
}

// frame fills in the header, for which data has left room, and adds the checksum.
func frame(data []byte) []byte {
	copy(data, magic)
	data[versionAt] = formatVersion
	binary.BigEndian.PutUint32(data[lengthAt:], uint32(len(data)+checksumBytes))
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Read decodes a replay from r. It reads at most one byte more than [MaxBytes].
func Read(r io.Reader) (*Replay, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("reading the replay: %w", err)
	}
	return Decode(data)
}

// Decode is the inverse of [Replay.Encode]. It checks the file, the setup and
// the limits, but plays no step: [Replay.Verify] does that.
func Decode(data []byte) (*Replay, error) {
	body, err := unframe(data)
	if err != nil {
		return nil, err
	}
	d := decoder{rest: body}
	return d.replay()
}

func unframe(data []byte) ([]byte, error) {
	switch {
	case !strings.HasPrefix(magic, string(data[:min(len(data), len(magic))])):
		return nil, ErrNotReplay
	case len(data) > versionAt && data[versionAt] > formatVersion:
		return nil, fmt.Errorf("%w: its format is %d, and this version reads up to %d", ErrNewer, data[versionAt], formatVersion)
	case len(data) < bodyAt+checksumBytes:
		return nil, ErrCutShort
	}
	length, have := int64(binary.BigEndian.Uint32(data[lengthAt:])), int64(len(data))
	content, checksum := data[:len(data)-checksumBytes], data[len(data)-checksumBytes:]
	switch {
	case max(length, have) > MaxBytes:
		return nil, fmt.Errorf("%w: it is larger than %d MiB", ErrTooLarge, MaxBytes>>20)
	case have < length:
		return nil, fmt.Errorf("%w: it has %d of its %d bytes", ErrCutShort, have, length)
	case have > length:
		return nil, damaged(errors.New("there is data after its end"))
	case data[versionAt] == 0 || crc32.ChecksumIEEE(content) != binary.BigEndian.Uint32(checksum):
		return nil, damaged(errors.New("its checksum does not match"))
	}
	return content[bodyAt:], nil
}
