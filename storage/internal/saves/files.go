package saves

import (
	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/replays"
	"github.com/snake/snake/storage/internal/writer"
)

func (s *Saves) file(id uuid.UUID) document.File[*replay.Replay] {
	return document.File[*replay.Replay]{Folder: s.folder, Name: FileName(id), Decode: replays.Decoder(id)}
}

// read returns nil if the game has no save.
func (s *Saves) read(id uuid.UUID) *replay.Replay {
	r, _, needsRewrite := s.file(id).LoadWithBackup()
	if needsRewrite && !r.Ended() {
		// With the save's own key, this would displace a later save that waits.
		s.folder.Writer.Add(writer.Job{Key: "repair " + FileName(id), Run: func() error {
			if latest, ok, _ := s.file(id).LoadWithBackup(); ok {
				return s.write(latest)
			}
			return nil
		}})
	}
	return r
}

func (s *Saves) readAll() (all []*replay.Replay, err error) {
	ids, err := s.folder.ListIDs(Folder, replay.Extension, document.BackupExtension)
	for _, id := range ids {
		if r := s.read(id); r != nil {
			all = append(all, r)
		}
	}
	return all, err
}

func (s *Saves) write(r *replay.Replay) error {
	return s.file(r.Meta().ID).PutWithBackup(r.Encode(), (*replay.Replay).Ended)
}

func (s *Saves) writeLater(r *replay.Replay) {
	s.folder.Writer.Add(writer.Job{Key: FileName(r.Meta().ID), Run: func() error { return s.write(r) }})
}

// removeLater spares a file that has gone ahead of r meanwhile.
func (s *Saves) removeLater(r *replay.Replay) {
	file := s.file(r.Meta().ID)
	s.folder.Writer.Add(writer.Job{Key: "remove " + file.Name, Run: func() error {
		return file.RemoveWithBackup(func(old *replay.Replay) bool { return old.Ended() || isAhead(old, r) })
	}})
}
