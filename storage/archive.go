package storage

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/mapfile"
)

// The limits of an import. Some 100,000 games fit.
const (
	maxImportBytes   = 64 << 20
	maxUnpackedBytes = 128 << 20
	maxImportFiles   = 200_000
	maxImportReplays = 20_000
	maxImportMaps    = 5_000
)

var (
	errNotExport = errors.New("it is not a Snake export, or it is cut short")
	errTooLarge  = fmt.Errorf("it is past the limits of %d MiB (%d MiB unpacked), %d files, %d replays and %d maps",
		maxImportBytes>>20, maxUnpackedBytes>>20, maxImportFiles, maxImportReplays, maxImportMaps)
)

// archive is the checked content of an export. Of its files' names only a
// map's UUID is kept, so none of them can become a path.
type archive struct {
	options datedOptions
	entries []entry
	replays []*replay.Replay
	saves   []*replay.Replay
	maps    []archivedMap
}

type archivedMap struct {
	id MapID
	storedMap
}

func readArchive(r io.Reader) (*archive, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxImportBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxImportBytes {
		return nil, errTooLarge
	}
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNotExport
	}
	if err := checkArchive(zipped.File); err != nil {
		return nil, err
	}
	a := new(archive)
	for _, file := range zipped.File {
		if err := a.add(file); err != nil {
			return nil, fmt.Errorf("%.80q: %w", file.Name, err)
		}
	}
	return a, nil
}

// checkArchive can go by the stated sizes, since package zip holds files to them.
func checkArchive(zipped []*zip.File) error {
	at := slices.IndexFunc(zipped, func(file *zip.File) bool { return file.Name == manifestFile })
	if at < 0 {
		return errNotExport
	}
	var unpacked uint64
	count := map[string]int{}
	for _, file := range zipped {
		unpacked += min(file.UncompressedSize64, maxUnpackedBytes+1)
		count[path.Ext(file.Name)]++
	}
	if unpacked > maxUnpackedBytes || len(zipped) > maxImportFiles ||
		count[replay.Extension] > maxImportReplays || count[mapfile.Extension] > maxImportMaps {
		return errTooLarge
	}
	_, err := unzip(zipped[at], unseal[manifest])
	return err
}

// add passes over files that it does not know.
func (a *archive) add(file *zip.File) (err error) {
	switch folder, extension := path.Dir(file.Name), path.Ext(file.Name); {
	case file.Name == optionsFile:
		var doc optionsDocument
		doc, err = unzip(file, unseal[optionsDocument])
		a.options, err = doc.dated(), cmp.Or(err, doc.At.checkImported())
	case folder == journalFolder && extension == documentExtension:
		var e entry
		e, err = unzip(file, unseal[entry])
		a.entries, err = append(a.entries, e), cmp.Or(err, e.at().checkImported())
	case folder == replaysFolder && extension == replay.Extension:
		var r *replay.Replay
		r, err = unzip(file, replay.Decode)
		a.replays = append(a.replays, r)
	case folder == savesFolder && extension == replay.Extension:
		var r *replay.Replay
		r, err = unzip(file, replay.Decode)
		a.saves = append(a.saves, r)
	case folder == mapsFolder && extension == mapfile.Extension:
		if id, ok := idNamed(file.Name); ok && id != uuid.Nil {
			var m storedMap
			m, err = unzip(file, decodeMap)
			a.maps = append(a.maps, archivedMap{id, m})
		}
	}
	return err
}

func unzip[T any](file *zip.File, decode decoder[T]) (value T, err error) {
	if file.UncompressedSize64 > replay.MaxBytes {
		return value, fmt.Errorf("%w: it is larger than %d MiB", errDamaged, replay.MaxBytes>>20)
	}
	content, err := file.Open()
	if err != nil {
		return value, fmt.Errorf("%w: %w", errDamaged, err)
	}
	data, err := io.ReadAll(content)
	if err = errors.Join(err, content.Close()); err != nil {
		return value, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return decode(data)
}
