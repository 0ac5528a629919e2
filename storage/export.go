package storage

import (
	"archive/zip"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/snake/snake/engine/replay"
)

// ExportExtension ends the name of an exported file.
const ExportExtension = ".snakedata"

// An export is a zip archive laid out like the data folder, with this file to mark it.
const manifestFile = "snake-export.json"

type manifest struct{}

func (manifest) validate() error { return nil }

// Export writes all of the player's data to w in the background, and then
// calls done. It includes what a full disk has kept from being stored.
func (s *Store) Export(w io.Writer, done func(error)) {
	s.transfers.Go(func() {
		err := s.export(w)
		if err != nil {
			err = fmt.Errorf("cannot export: %w", err)
		}
		s.post("", func() { done(err) })
	})
}

func (s *Store) export(w io.Writer) error {
	contents, err := s.gather()
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		file, err := archive.Create(name)
		if err != nil {
			return err
		}
		if _, err := file.Write(contents[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}

// gather looks in memory first: what has left it by then is on the disk.
func (s *Store) gather() (map[string][]byte, error) {
	var (
		options optionsDocument
		shown   summary
		entries []entry
		saved   *replay.Replay
		replays map[GameID]*replay.Replay
	)
	s.locked(func() {
		options, shown, entries = s.options.document(), s.summary.clone(), s.unwrittenEntries()
		saved, replays = s.saved, maps.Clone(s.kept)
	})
	listedEntries, err := s.list(journalFolder, documentExtension)
	if err != nil {
		return nil, err
	}
	listedReplays, err := s.list(replaysFolder, replay.Extension)
	if err != nil {
		return nil, err
	}
	mapIDs, err := s.listMaps()
	if err != nil {
		return nil, err
	}
	s.loadMaps(mapIDs)

	options.Server, options.Leaderboard = "", ""
	contents := map[string][]byte{manifestFile: seal(manifest{}), optionsFile: seal(options)}
	var own map[MapID]storedMap
	s.locked(func() { own = maps.Clone(s.maps) })
	for id, m := range own {
		contents[mapName(id)] = m.encode()
	}
	j := s.readJournal(listedEntries)
	for _, e := range append(entries, shown.entries()...) {
		j.add(e)
	}
	for name, e := range j.entries {
		contents[name] = seal(e)
	}
	for id := range idsNamed(listedReplays) {
		if replays[id] == nil {
			replays[id], _, _ = load(s, replayName(id), replayOf(id))
		}
	}
	for id, r := range replays {
		if r != nil {
			contents[replayName(id)] = r.Encode()
		}
	}
	if saved != nil {
		contents[saveName(idOf(saved))] = saved.Encode()
	}
	return contents, nil
}
