package solo

import (
	"time"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

const (
	// saveEvery is the most play that a killed process can lose, less the write itself.
	saveEvery = 2 * time.Second
	// slowWrite is how long a write may take before the card speaks of it. As a
	// rule it takes milliseconds, and the warning would only flash.
	slowWrite = 400 * time.Millisecond
)

// Saves reports whether a kind of game takes the place of the saved game.
func Saves(kind replay.Kind) bool {
	return kind == replay.Ranked || kind == replay.Daily || kind == replay.Seeded
}

// replacedBy returns the saved game, if the first move of game will end it.
func replacedBy(store Store, game *replay.Replay) *replay.Replay {
	if saved := store.Saved(); saved != nil && Saves(game.Meta().Kind) && saved.Meta().ID != game.Meta().ID {
		return saved
	}
	return nil
}

// saver keeps one game saved, and knows whether that is true yet.
type saver struct {
	host  ui.Host
	store Store
	game  storage.GameID
	saves bool
	// changed is called when a write has become slow.
	changed func()

	// savedAt is the time played at the last save.
	savedAt time.Duration
	// slowAt is when the write that a card waits for counts as slow.
	slowAt time.Time
	// asked is set from a press of Save until the player is told that it is done.
	asked bool
}

func newSaver(host ui.Host, store Store, game *replay.Replay, changed func()) *saver {
	return &saver{host: host, store: store, game: game.Meta().ID, saves: Saves(game.Meta().Kind), changed: changed}
}

// follow saves on a pause, every few seconds, and on every point past the best score.
func (s *saver) follow(c match.Change, best int) {
	if c.Stepped && c.Game.Tick() == 1 && replacedBy(s.store, c.Replay) != nil {
		s.store.AbandonSaved()
	}
	switch {
	case c.Entered(match.Paused):
		s.save(c.Frame)
		s.awaitWrite()
	case c.Phase != match.Running || !c.Stepped:
	case c.Played()-s.savedAt >= saveEvery, c.Game.Snake(0).Score > max(best, c.Was.Game.Snake(0).Score):
		s.save(c.Frame)
	}
	s.asked = s.asked && c.Phase == match.Paused
}

func (s *saver) canSave(frame match.Frame) bool { return s.saves && frame.Game.Tick() > 0 }

func (s *saver) save(frame match.Frame) {
	if s.canSave(frame) {
		s.savedAt = frame.Played()
		s.store.Save(frame.Replay)
	}
}

// saveAndTell answers the Save button.
func (s *saver) saveAndTell(frame match.Frame) {
	s.save(frame)
	s.asked = true
	if s.warning().IsEmpty() {
		s.awaitWrite()
	}
	s.changed()
}

// awaitWrite gives a write that has just been asked for its time.
func (s *saver) awaitWrite() {
	s.slowAt = time.Now().Add(slowWrite)
	time.AfterFunc(slowWrite, func() {
		s.host.Post(func() {
			if !s.written() {
				s.changed()
			}
		})
	})
}

func (s *saver) written() bool { return s.store.GameState(s.game) == storage.Written }

// warning says that the game is not saved, if the player needs to know.
func (s *saver) warning() msg.Text {
	switch state := s.store.GameState(s.game); {
	case !s.saves:
		return msg.Text{}
	case state == storage.WriteFailed:
		return msg.PlayCannotSave()
	case state == storage.Writing && !time.Now().Before(s.slowAt):
		return msg.PlayStillSaving()
	default:
		return msg.Text{}
	}
}

func (s *saver) update() {
	if s.asked && s.written() {
		s.asked = false
		s.host.Toast(msg.PlaySaved())
	}
}
