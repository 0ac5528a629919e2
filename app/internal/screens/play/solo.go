package play

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
)

// saveEvery is the most play that a killed process can lose, less the write itself.
const saveEvery = 2 * time.Second

// solo directs a game for one.
type solo struct {
	*stage
	store Store
	game  route.Solo
	hud   *widgets.HUD
	local *match.Local

	savedAt time.Duration
	// confirming is set while a restart awaits its second key.
	confirming bool
	result     storage.Result
	submission *submission
}

// NewSolo returns the screen of a new game, waiting for the first direction.
func NewSolo(host ui.Host, store Store, game route.Solo) (ui.Screen, error) {
	s := newSolo(host, store, game)
	return s, s.begin()
}

// NewContinued returns the screen of the saved game, paused.
func NewContinued(host ui.Host, store Store) (ui.Screen, error) {
	saved := store.Saved()
	if saved == nil {
		return nil, errors.New("there is no saved game")
	}
	recorder, err := replay.Resume(saved)
	if err != nil {
		store.AbandonSaved() // which sets it aside
		return nil, err
	}
	s := newSolo(host, store, route.Solo{Setup: saved.Setup(), Kind: saved.Meta().Kind, Date: saved.Meta().Date})
	s.run(match.Config{Recorder: recorder, Opening: match.Paused})
	return s, nil
}

func newSolo(host ui.Host, store Store, game route.Solo) *solo {
	s := &solo{store: store, game: game, hud: widgets.NewHUD()}
	s.stage = newStage(host, store, s, s.hud)
	s.steerByTouch(0)
	return s
}

// Saves reports whether a kind of game takes the place of the saved game.
func Saves(kind replay.Kind) bool {
	return kind == replay.Ranked || kind == replay.Daily || kind == replay.Seeded
}

func (s *solo) begin() (err error) {
	meta := newMeta(s.game.Kind)
	config := match.Config{Opening: match.Waiting}
	switch s.game.Kind {
	case replay.Ranked, replay.TestPlay:
		s.game.Setup.Seed = rand.Uint64()
	case replay.Daily:
		meta.Date = ui.DateOf(time.Now())
		s.game.Date, s.game.Setup = meta.Date, daily.Setup(meta.Date)
	case replay.Ghost:
		if config.Ghost, err = replay.NewPlayer(s.game.Ghost); err != nil {
			return err
		}
	}
	if config.Recorder, err = replay.Record(s.game.Setup, meta); err == nil {
		s.run(config)
	}
	return err
}

func (s *solo) run(config match.Config) {
	out := s.mailbox()
	s.best = s.scoreToBeat(config.Recorder.Replay())
	s.savedAt, s.confirming = 0, false
	s.caption.Set(s.describe())
	s.local = match.Start(config, out)
	s.source = s.local
}

// scoreToBeat counts a saved game that this one will replace, because ending
// it enters its score.
func (s *solo) scoreToBeat(game *replay.Replay) int {
	if s.game.Kind == replay.Ghost {
		return s.game.Ghost.Score(0)
	}
	category := storage.CategoryOf(game.Setup(), game.Meta())
	best := s.store.Best(category)
	if saved := s.replaced(game); saved != nil && saved.Meta().Kind != replay.Seeded &&
		storage.CategoryOf(saved.Setup(), saved.Meta()) == category {
		best = max(best, saved.Score(0))
	}
	return best
}

// replaced returns the saved game, if the first move of game will end it.
func (s *solo) replaced(game *replay.Replay) *replay.Replay {
	if saved := s.store.Saved(); saved != nil && Saves(s.game.Kind) && saved.Meta().ID != game.Meta().ID {
		return saved
	}
	return nil
}

func (s *solo) ranked() bool { return s.game.Kind == replay.Ranked || s.game.Kind == replay.Daily }

func (s *solo) score() int { return s.frame.Game.Snake(0).Score }

func (s *solo) follow(was match.Frame) {
	if s.frame.Stepped && s.frame.Game.Tick() == 1 && s.replaced(s.frame.Replay) != nil {
		s.store.AbandonSaved()
	}
	s.store.SetPlaying(s.frame.Phase == match.Running || s.frame.Phase == match.Counting)
	s.showScore(was)
	s.countIn(was)
	switch {
	case s.entered(match.Waiting, was):
		s.showInvitation()
	case s.entered(match.Paused, was):
		s.save()
		s.showPause()
	case s.entered(match.Over, was):
		s.finish()
	case s.frame.Stepped && (s.played()-s.savedAt >= saveEvery || s.score() > max(s.best, was.Game.Snake(0).Score)):
		s.save()
	}
}

func (s *solo) showScore(was match.Frame) {
	if s.game.Kind == replay.Ghost {
		s.hud.Set(s.readout("GHOST", s.best))
		return
	}
	if !s.ranked() {
		s.hud.Set(s.readout("BEST", s.best))
		return
	}
	s.hud.Set(s.readout("BEST", max(s.best, s.score())))
	if s.frame.Stepped && s.best > 0 && s.score() > s.best && was.Game.Snake(0).Score <= s.best {
		s.host.Sound(sounds.NewBest)
	}
}

func (s *solo) save() {
	if Saves(s.game.Kind) && s.frame.Game.Tick() > 0 {
		s.savedAt = s.played()
		s.store.Save(s.frame.Replay)
	}
}

func (s *solo) finish() {
	if s.frame.Game.Tick() == 0 {
		return
	}
	s.result = s.store.Finish(s.frame.Replay, s.frame.Game, s.overLogger())
	switch cause := s.frame.Game.Snake(0).Cause; {
	case cause == engine.Quit:
		return
	case cause == engine.Won:
		s.celebrate(sounds.Win)
	case s.result.NewBest:
		s.celebrate(sounds.NewBest)
	}
	s.showGameOver()
}

// restart asks first if points are at stake.
func (s *solo) restart() {
	if s.frame.Phase != match.Over && s.score() > 0 && !s.confirming {
		s.confirming = true
		if s.frame.Phase == match.Paused {
			s.showPause()
		}
		s.local.Pause()
		return
	}
	s.local.Quit()
	s.local.Close()
	if err := s.begin(); err != nil {
		s.host.Toast(ui.Sentence(err))
	}
}

func (s *solo) interrupt() {
	s.confirming = false
	s.togglePause(s.local)
}

func (s *solo) leave() {
	if s.game.Kind == replay.TestPlay {
		s.host.Back()
	} else {
		s.host.Home()
	}
}

// Key implements [ui.Screen].
func (s *solo) Key(command input.Command) bool {
	if s.frame.Game == nil {
		return true
	}
	stopped := s.frame.Phase == match.Paused || s.frame.Phase == match.Over
	switch {
	case command.Verb == input.Restart:
		s.restart()
	case command.Verb == input.Leave, command.Verb == input.SystemBack && stopped:
		s.leave()
	case s.frame.Phase != match.Over && pauses(command):
		s.interrupt()
	case stopped:
		return s.menuKey(command)
	case command.Heading() == engine.Straight:
		return false
	case !command.Repeat:
		s.steer(0, command.Heading())
	}
	return true
}

func pauses(command input.Command) bool {
	return command.Verb == input.Pause || command.Verb == input.Space || command.Verb == input.SystemBack
}

// SetSeen implements [ui.Attentive].
func (s *solo) SetSeen(seen bool) {
	if !seen && s.frame.Phase != match.Waiting {
		s.local.Pause()
	}
}

// Close implements [ui.Closer]. A game that cannot be saved is given up.
func (s *solo) Close() {
	if Saves(s.game.Kind) {
		s.local.Pause()
	} else {
		s.local.Quit()
	}
	s.stop()
	s.store.SetPlaying(false)
}
