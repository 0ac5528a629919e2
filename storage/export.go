package storage

import (
	"archive/zip"
	"cmp"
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
// calls done. It includes what a full disk has kept from being stored. It
// leaves out the draft and all that concerns a server.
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

// contents is the files of an export by name.
type contents map[string][]byte

// gather looks in memory before it lists a folder: what has left memory by then is on the disk.
func (s *Store) gather() (contents, error) {
	var options optionsDocument
	s.locked(func() { options = s.options.document() })
	options.Server, options.Leaderboard = "", ""
	c := contents{manifestFile: seal(manifest{}), optionsFile: seal(options)}
	// Saves come first, so that a game which ends meanwhile is in one place or both.
	return c, cmp.Or(s.gatherSaves(c), s.gatherJournal(c), s.gatherReplays(c), s.gatherMaps(c))
}

// gatherSaves includes those that wait behind the saved game.
func (s *Store) gatherSaves(c contents) error {
	saved := s.Saved()
	listed, err := s.list(savesFolder, replay.Extension, spareExtension)
	for id := range idsNamed(listed) {
		if r, ok, _ := loadTwice(s, saveName(id), replayOf(id)); ok && !r.Ended() {
			c[saveName(id)] = r.Encode()
		}
	}
	if saved != nil {
		c[saveName(idOf(saved))] = saved.Encode()
	}
	return err
}

func (s *Store) gatherJournal(c contents) error {
	var shown summary
	var unwritten []entry
	s.locked(func() { shown, unwritten = s.summary.clone(), s.unwrittenEntries() })
	listed, err := s.list(journalFolder, documentExtension)
	j := s.readJournal(listed)
	for _, e := range append(unwritten, shown.entries()...) {
		j.add(e)
	}
	for name, e := range j.entries {
		c[name] = seal(e)
	}
	return err
}

func (s *Store) gatherReplays(c contents) error {
	var replays map[GameID]*replay.Replay
	s.locked(func() { replays = maps.Clone(s.kept) })
	listed, err := s.list(replaysFolder, replay.Extension)
	for id := range idsNamed(listed) {
		if replays[id] == nil {
			replays[id], _, _ = load(s, replayName(id), replayOf(id))
		}
	}
	for id, r := range replays {
		if r != nil {
			c[replayName(id)] = r.Encode()
		}
	}
	return err
}

func (s *Store) gatherMaps(c contents) error {
	ids, err := s.listMaps()
	s.loadMaps(ids)
	var own map[MapID]storedMap
	s.locked(func() { own = maps.Clone(s.maps) })
	for id, m := range own {
		c[mapName(id)] = m.encode()
	}
	return err
}
