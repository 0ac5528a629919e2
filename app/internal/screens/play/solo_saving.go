package play

import (
	"time"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
)

// saveEvery is the most play that a killed process can lose, less the write itself.
const saveEvery = 2 * time.Second

// Saves reports whether a kind of game takes the place of the saved game.
func Saves(kind replay.Kind) bool {
	return kind == replay.Ranked || kind == replay.Daily || kind == replay.Seeded
}

// replaced returns the saved game, if the first move of game will end it.
func (s *solo) replaced(game *replay.Replay) *replay.Replay {
	if saved := s.store.Saved(); saved != nil && Saves(s.game.Kind) && saved.Meta().ID != game.Meta().ID {
		return saved
	}
	return nil
}

func (s *solo) save() {
	if Saves(s.game.Kind) && s.frame.Game.Tick() > 0 {
		s.savedAt = s.played()
		s.store.Save(s.frame.Replay)
	}
}

// saveAloud says that the game is saved only once it is on the disk.
func (s *solo) saveAloud() {
	s.save()
	go func() {
		message := "Saved. Continue is on the main menu."
		if s.store.Flush() != nil {
			message = "The disk cannot be written to, so the game is not saved yet."
		}
		s.host.Post(func() { s.host.Toast(msg.TODO(message)) })
	}()
}
