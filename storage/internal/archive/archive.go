// Package archive writes and reads exports: zip files laid out like the data
// folder. It reads them however another tool has zipped them again.
package archive

import (
	"archive/zip"
	"io"
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/feats"
	"github.com/snake/snake/storage/internal/journal"
	"github.com/snake/snake/storage/internal/levels"
	"github.com/snake/snake/storage/internal/ownmaps"
	"github.com/snake/snake/storage/internal/replays"
	"github.com/snake/snake/storage/internal/saves"
)

const (
	// Extension ends the name of an export.
	Extension = ".snakedata"
	// ManifestFile marks a zip file as an export, and gives its version.
	ManifestFile = "snake-export.json"
	// OptionsFile holds the options.
	OptionsFile = "options.json"
)

var manifestFormat = document.Format[struct{}]{Newest: 1}

// Contents is what an export holds. Of its files' names only a map's UUID is
// used, so none of them can become a path.
type Contents struct {
	// Options is their document, unchecked, or nil.
	Options        []byte
	History        journal.History
	Replays, Saves []*replay.Replay
	Maps           []Map
	Levels         levels.Best
	Feats          achievement.Progress
	// Unrelated names the files that someone has added, and that are not Snake's.
	Unrelated []string
}

// Map is a map with its ID, which is zero if its file was renamed.
type Map struct {
	ID uuid.UUID
	ownmaps.Map
}

// placed puts a level's file in a folder that the first release passes over.
// Among its own, one newer file would make it refuse the whole export.
func placed(name string, ofLevel bool) string {
	if ofLevel {
		return "with-goals/" + name
	}
	return name
}

// Write writes an export.
func Write(w io.Writer, c *Contents, meter *progress.Meter) error {
	encoders := map[string]func() []byte{
		ManifestFile: func() []byte { return manifestFormat.Encode(struct{}{}) },
		OptionsFile:  func() []byte { return c.Options },
	}
	for name, e := range c.History {
		encoders[name] = func() []byte { return journal.Format.Encode(e) }
	}
	for _, r := range c.Replays {
		encoders[placed(replays.FileName(r.Meta().ID), r.Setup().IsLevel())] = r.Encode
	}
	for _, r := range c.Saves {
		encoders[placed(saves.FileName(r.Meta().ID), r.Setup().IsLevel())] = r.Encode
	}
	for _, m := range c.Maps {
		encoders[placed(ownmaps.FileName(m.ID), m.Board.Level != nil)] = m.Encode
	}
	if len(c.Feats) > 0 {
		encoders[feats.File] = func() []byte { return feats.Format.Encode(feats.Document{Progress: c.Feats}) }
	}
	for _, r := range c.Levels {
		encoders[r.FileName()] = func() []byte { return levels.Format.Encode(r) }
	}
	zipped := zip.NewWriter(w)
	for n, name := range slices.Sorted(maps.Keys(encoders)) {
		file, err := zipped.Create(name)
		if err != nil {
			return err
		}
		if _, err := file.Write(encoders[name]()); err != nil {
			return err
		}
		if err := meter.Advance(n, len(encoders)); err != nil {
			return err
		}
	}
	return zipped.Close()
}
