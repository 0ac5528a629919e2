package play

import (
	"time"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/scoring"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
)

// solo directs a game for one.
type solo struct {
	*stage
	store Store
	game  route.Solo
	hud   *widgets.HUD
	// ghost plays the replay that is being raced.
	ghost *replay.Player

	savedAt time.Duration
	// confirming is set while a restart awaits its second key.
	confirming bool
	result     storage.Result
	submission *submission
}

// NewSolo returns the screen of a new game, waiting for the first direction.
// ghost plays game.Ghost, and is nil without one.
func NewSolo(host ui.Host, store Store, game route.Solo, ghost *replay.Player) (ui.Screen, error) {
	s := newSolo(host, store, game)
	s.ghost = ghost
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s, nil
}

// NewContinued returns the screen of a saved game, paused.
func NewContinued(host ui.Host, store Store, saved *replay.Recorder) ui.Screen {
	s := newSolo(host, store, route.Solo{Setup: saved.Game().Setup(), Kind: saved.Replay().Meta().Kind})
	s.run(match.Config{Recorder: saved, Opening: match.Paused})
	return s
}

func newSolo(host ui.Host, store Store, game route.Solo) *solo {
	s := &solo{store: store, game: game, hud: widgets.NewHUD()}
	s.stage = newStage(host, store, s, s.hud)
	s.steerByTouch(0)
	return s
}

// begin starts a new game. The one before it, if any, must have been closed.
func (s *solo) begin() error {
	if seed, chosen := s.store.Seed(); chosen && s.game.Kind == replay.Ranked {
		s.game.Kind, s.game.Setup.Seed = replay.Seeded, seed
	}
	meta := newMeta(s.game.Kind)
	switch s.game.Kind {
	case replay.Ranked, replay.TestPlay:
		s.game.Setup.Seed = s.store.DrawSeed()
	case replay.Daily:
		meta.Date = ui.DateOf(time.Now())
		s.game.Setup = daily.Setup(meta.Date)
		if s.frame.Replay != nil && s.frame.Replay.Meta().Date != meta.Date {
			s.host.Toast(msg.TODO("A new day has begun, with a new challenge."))
		}
	case replay.Ghost:
		s.ghost.Seek(0)
	}
	recorder, err := replay.Record(s.game.Setup, meta)
	if err == nil {
		s.run(match.Config{Recorder: recorder, Ghost: s.ghost, Opening: match.Waiting})
	}
	return err
}

func (s *solo) run(config match.Config) {
	game := config.Recorder.Replay()
	s.best, s.savedAt, s.confirming = s.scoreToBeat(game), 0, false
	s.caption.set(msg.Join(ui.DailyName(game.Meta().Date), msg.TODO(unranked(s.game.Kind)), ui.DescribeSetup(s.game.Setup)).String())
	s.startLocal(config)
}

// scoreToBeat counts a saved game that this one will replace, because ending
// it enters its score.
func (s *solo) scoreToBeat(game *replay.Replay) int {
	if s.game.Kind == replay.Ghost {
		return s.game.Ghost.Score(0)
	}
	category := storage.CategoryOf(game.Setup(), game.Meta())
	best := s.store.Best(category)
	if saved := s.replaced(game); saved != nil && scoring.TakesPlace(saved) &&
		storage.CategoryOf(saved.Setup(), saved.Meta()) == category {
		best = max(best, saved.Score(0))
	}
	return best
}

func (s *solo) ranked() bool { return scoring.Ranked(s.game.Kind, s.game.Setup.Rules) }

func (s *solo) score() int { return s.frame.Game.Snake(0).Score }

func (s *solo) follow(was match.Frame) {
	if s.frame.Stepped && s.frame.Game.Tick() == 1 && s.replaced(s.frame.Replay) != nil {
		s.store.AbandonSaved()
	}
	s.followLocal(s.store, was)
	s.showScore(was)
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
		s.host.Toast(explain.Error(err))
	}
}

func (s *solo) interrupt() {
	s.confirming = false
	s.togglePause()
}

func (s *solo) leave() {
	if s.game.Kind == replay.TestPlay {
		s.host.Back()
	} else {
		s.host.Home()
	}
}

// Handle implements [ui.Screen].
func (s *solo) Handle(command input.Command) bool {
	s.catchUp()
	switch {
	case command.Verb == input.Restart:
		s.restart()
	case s.pauses(command):
		s.interrupt()
	case command.Leaves():
		s.leave()
	case s.stopped():
		return s.menuKey(command)
	case command.Heading() == engine.Straight:
		return false
	case !command.Repeat:
		s.steer(0, command.Heading())
	}
	return true
}

// Update implements [ui.Updater].
func (s *solo) Update() {
	s.stage.Update()
	if s.submission != nil && s.menu != nil {
		s.submission.update()
		s.menu.Refresh() // a row shares out its width by its labels
	}
}

// Close implements [ui.Closer]. A kind of game that is never saved is given up.
func (s *solo) Close() {
	if Saves(s.game.Kind) {
		s.local.Pause()
	} else {
		s.local.Quit()
	}
	s.stop()
	s.store.SetPlaying(false)
}
