package ownmaps

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"path"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/storage/internal/document"
)

const (
	// Folder holds a file for each map, named after its ID.
	Folder = "maps"
	// MaxRevisions bounds a header. A state from longer ago is taken for another map.
	MaxRevisions = 200
	// headerPrefix makes the header a comment, so the file opens like any other map.
	headerPrefix = "; "
)

// FileName returns the name of a map's file, and the key of the job that writes it.
func FileName(id uuid.UUID) string { return path.Join(Folder, id.String()+mapfile.Extension) }

// revision names one state of one map. Unlike a time, a list of them tells an
// older state from an edit that was made elsewhere.
type revision string

// header is the first line of a stored map. The grid below has its own version.
type header struct {
	// Revisions ends with the present one.
	Revisions []revision `json:"revisions"`
	// Content lets a map be found without reading every grid.
	Content maps.ID `json:"content,omitempty"`
	// TextCRC is there because a grid that has lost rows is still a grid.
	TextCRC uint32 `json:"text_crc32"`
}

var headerFormat = document.Format[header]{Newest: 1, Validate: func(h header) error {
	if len(h.Revisions) == 0 || len(h.Revisions) > MaxRevisions {
		return fmt.Errorf("a map has 1 to %d revisions", MaxRevisions)
	}
	return nil
}}

// Map is one state of a map, with the names of those before it. A deleted map
// keeps only its header.
type Map struct {
	header
	text  string
	Board engine.Map
}

// newMap returns a board as its file would give it: with a clean name, and
// with any unsafe start moved.
func newMap(board engine.Map) (Map, error) {
	data, err := mapfile.Encode(board)
	if err != nil {
		return Map{}, err
	}
	read, err := mapfile.Decode(data, "")
	if err != nil {
		return Map{}, err
	}
	data, err = mapfile.Encode(read.Map)
	return Map{header{Content: maps.Identify(read.Map)}, string(data), read.Map}, err
}

func (m Map) deleted() bool { return m.text == "" }

func (m Map) revision() revision { return m.Revisions[len(m.Revisions)-1] }

// descendsFrom reports whether m is other, or was made from it.
func (m Map) descendsFrom(other Map) bool { return slices.Contains(m.Revisions, other.revision()) }

// after returns m as the state that follows old, which is zero for a new map.
func (m Map) after(id uuid.UUID, old Map) Map {
	past, sum := old.Revisions, fnv.New64a()
	_, _ = fmt.Fprint(sum, id, past, m.text) // a hash takes any write
	past = past[max(0, len(past)-MaxRevisions+1):]
	m.Revisions = append(slices.Clone(past), revision(fmt.Sprintf("%016x", sum.Sum64())))
	m.TextCRC = crc32.ChecksumIEEE([]byte(m.text))
	return m
}

// forkID is the ID for m if its own is taken. It is the same on every device.
func (m Map) forkID(id uuid.UUID) uuid.UUID { return uuid.NewSHA1(id, []byte(m.revision())) }

// Encode returns the map's file.
func (m Map) Encode() []byte {
	return fmt.Appendf(nil, "%s%s\n%s", headerPrefix, headerFormat.Encode(m.header), m.text)
}

// HasHeader tells a stored map from a map file of any other origin.
func HasHeader(data []byte) bool { return bytes.HasPrefix(data, []byte(headerPrefix+"{")) }

// decodeHeader checks a file without reading its grid.
func decodeHeader(data []byte) (Map, error) {
	line, text, ended := bytes.Cut(data, []byte("\n"))
	h, err := headerFormat.Decode(bytes.TrimPrefix(line, []byte(headerPrefix)))
	if err == nil && (!ended || crc32.ChecksumIEEE(text) != h.TextCRC) {
		err = fmt.Errorf("%w: its checksum does not match", document.ErrDamaged)
	}
	return Map{header: h, text: string(text)}, err
}

// Decode reads a map's file.
func Decode(data []byte) (Map, error) {
	m, err := decodeHeader(data)
	if err != nil || m.deleted() {
		return m, err
	}
	read, err := mapfile.Decode([]byte(m.text), "")
	switch {
	case errors.Is(err, mapfile.ErrNewer):
		return m, document.ErrNewer
	case err != nil:
		return m, fmt.Errorf("%w: %w", document.ErrDamaged, err)
	}
	m.Board, m.Content = read.Map, maps.Identify(read.Map)
	return m, nil
}
