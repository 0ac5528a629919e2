package storage

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"path"
	"slices"
	"sync"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
)

const (
	mapsFolder = "maps"
	// headerPrefix makes the header a comment, so the file opens like any other map.
	headerPrefix = "; "
	// maxRevisions bounds a header. A state from longer ago is taken for another map.
	maxRevisions = 200
)

func mapName(id MapID) string { return path.Join(mapsFolder, id.String()+mapfile.Extension) }

// revision names one state of one map. Unlike a time, a list of them tells an
// older state from an edit that was made elsewhere.
type revision string

// mapHeader is the first line of a stored map.
type mapHeader struct {
	// Revisions ends with the present one.
	Revisions []revision `json:"revisions"`
	// Content lets a map be found without reading every grid.
	Content maps.ID `json:"content,omitempty"`
	// TextCRC is there because a grid that has lost rows is still a grid.
	TextCRC uint32 `json:"text_crc32"`
}

func (h mapHeader) validate() error {
	if len(h.Revisions) == 0 || len(h.Revisions) > maxRevisions {
		return fmt.Errorf("a map has 1 to %d revisions", maxRevisions)
	}
	return nil
}

// storedMap is a map's file. A deleted map keeps only its header.
type storedMap struct {
	header mapHeader
	text   string
	board  engine.Map
}

func (m storedMap) deleted() bool { return m.text == "" }

func (m storedMap) revision() revision { return m.header.Revisions[len(m.header.Revisions)-1] }

// covers reports whether m is other, or was made from it.
func (m storedMap) covers(other storedMap) bool {
	return slices.Contains(m.header.Revisions, other.revision())
}

// following returns m as the state after old, which is zero for a new map.
func (m storedMap) following(id MapID, old storedMap) storedMap {
	past, sum := old.header.Revisions, fnv.New64a()
	_, _ = fmt.Fprint(sum, id, past, m.text) // a hash takes any write
	past = past[max(0, len(past)-maxRevisions+1):]
	m.header.Revisions = append(slices.Clone(past), revision(fmt.Sprintf("%016x", sum.Sum64())))
	m.header.TextCRC = crc32.ChecksumIEEE([]byte(m.text))
	return m
}

func (m storedMap) encode() []byte {
	return fmt.Appendf(nil, "%s%s\n%s", headerPrefix, seal(m.header), m.text)
}

// splitMap checks a file without reading its grid.
func splitMap(data []byte) (storedMap, error) {
	line, text, ended := bytes.Cut(data, []byte("\n"))
	header, err := unseal[mapHeader](bytes.TrimPrefix(line, []byte(headerPrefix)))
	if err == nil && (!ended || crc32.ChecksumIEEE(text) != header.TextCRC) {
		err = fmt.Errorf("%w: its checksum does not match", errDamaged)
	}
	return storedMap{header: header, text: string(text)}, err
}

func decodeMap(data []byte) (storedMap, error) {
	m, err := splitMap(data)
	if err != nil || m.deleted() {
		return m, err
	}
	read, err := mapfile.Decode([]byte(m.text), "")
	switch {
	case errors.Is(err, mapfile.ErrNewer):
		return m, errNewer
	case err != nil:
		return m, fmt.Errorf("%w: %w", errDamaged, err)
	}
	m.board, m.header.Content = read.Map, maps.Identify(read.Map)
	return m, nil
}

// mapDecoder spares a known map the work of being read again.
func (s *Store) mapDecoder(id MapID) decoder[storedMap] {
	var known storedMap
	s.locked(func() { known = s.maps[id] })
	encoded := known.encode()
	var mu sync.Mutex // the writer may use the decoder while its maker still does
	return func(data []byte) (storedMap, error) {
		mu.Lock()
		defer mu.Unlock()
		if known.header.Revisions != nil && bytes.Equal(data, encoded) {
			return known, nil
		}
		m, err := decodeMap(data)
		if err == nil {
			known, encoded = m, data
		}
		return m, err
	}
}
