// Package solo directs a game for one.
package solo

import (
	"cmp"
	"time"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/scoreentry"
	"github.com/snake/snake/app/internal/screens/play/internal/local"
	"github.com/snake/snake/app/internal/screens/play/internal/race"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// Store is what a game for one needs of a player's data.
type Store interface {
	local.Store
	scoreentry.Store
	ui.Replays
	// Seed returns the seed that the player has chosen for this run, if any.
	Seed() (uint64, bool)
	Best(storage.Category) int
	Top(storage.Category) []storage.Score
	Fastest(storage.Category, engine.Split) []storage.Time
	Rebuilding() (share float64, busy bool)
	ResultOf(storage.GameID) storage.Result
	Save(*replay.Replay)
	Saved() *replay.Replay
	AbandonSaved()
	GameState(storage.GameID) storage.WriteState
}

type screen struct {
	*local.Game
	host  ui.Host
	store Store
	route route.Solo
	// ghost plays the replay that is being raced.
	ghost    *replay.Player
	opponent race.Opponent

	target target
	splits bestSplits
	saver  *saver
	cards  *cards
}

// New returns the screen of a new game, waiting for the first direction.
// ghost plays to.Ghost, and is nil without one.
func New(host ui.Host, store Store, to route.Solo, ghost *replay.Player) (ui.Screen, error) {
	s := newScreen(host, store, to)
	if s.ghost = ghost; ghost != nil {
		s.opponent = race.NewOpponent(ghost, to.GhostName)
	}
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s, nil
}

// Continue returns the screen of a saved game, paused.
func Continue(host ui.Host, store Store, saved *replay.Recorder) ui.Screen {
	s := newScreen(host, store, route.Solo{Setup: saved.Game().Setup(), Kind: saved.Replay().Meta().Kind})
	s.start(match.Config{Recorder: saved, Opening: match.Paused})
	return s
}

func newScreen(host ui.Host, store Store, to route.Solo) *screen {
	s := &screen{host: host, store: store, route: to}
	s.Game = local.New(host, store, s, nil)
	s.SetSnakes(stage.Snakes{Steered: []int{0}})
	return s
}

// begin starts a new game. The one before it, if any, must have been closed.
func (s *screen) begin() error {
	if seed, chosen := s.store.Seed(); chosen && s.route.Kind == replay.Ranked {
		s.route.Kind, s.route.Setup.Seed = replay.Seeded, seed
	}
	meta := local.NewMeta(s.route.Kind)
	switch s.route.Kind {
	case replay.Ranked, replay.TestPlay:
		s.route.Setup.Seed = s.store.DrawSeed()
	case replay.Daily:
		meta.Date = ui.DateOf(time.Now())
		s.route.Setup = daily.ChallengeOf(meta.Date, s.route.Setup.Rules).Setup()
		if last := s.Frame().Replay; last != nil && last.Meta().Date != meta.Date {
			s.host.Toast(msg.PlayNewDay())
		}
	case replay.Ghost:
		s.ghost.Seek(0)
	}
	recorder, err := replay.Record(s.route.Setup, meta)
	if err == nil {
		s.start(match.Config{Recorder: recorder, Ghost: s.ghost, Opening: match.Waiting})
	}
	return err
}

func (s *screen) start(config match.Config) {
	game := config.Recorder.Replay()
	s.saver, s.cards = newSaver(s.host, s.store, game, s.Update), &cards{screen: s}
	s.target, s.splits = targetOf(s.store, game, s.route.Ghost), bestSplitsOf(s.store, game)
	s.Notice().SetCaption(msg.Join(describe.Daily(ui.ChallengeOf(game)), cmp.Or(s.opponent.Caption(), unranked(game)), stage.Describe(s.route.Setup)))
	s.Start(config, s.target.score)
}

// Follow implements [stage.Director].
func (s *screen) Follow(c match.Change) {
	s.saver.follow(c, s.target.score)
	s.store.SetPlaying(c.Phase.InPlay())
	s.target.show(s.Header(), c.Frame)
	if s.target.passedIn(c) || s.target.medalWonIn(c) {
		s.host.Sound(sounds.NewBest)
	}
	if sound, passed := s.splits.soundOf(c); passed {
		s.host.Sound(sound)
	}
	if c.Phase == match.Waiting {
		s.Notice().SetBanner(startHint(s.host.Devices.Last(), s.store, c.Replay))
	} else {
		s.Notice().SetBanner(s.splits.banner(c.Frame))
	}
	switch {
	case c.First() && c.Phase == match.Waiting:
		s.cards.introduceTwists()
	case c.Entered(match.Paused):
		s.cards.show(pauseCard)
	case c.Entered(match.Over):
		s.finish(c.Game)
	}
}

func startHint(device ui.Device, store Store, game *replay.Replay) stage.Banner {
	keys := ui.BindingsOf(store.Options())
	hint := stage.Banner{
		Title: msg.PlayKeysStart(keys.KeySetName(1)),
		Tip:   msg.Join(msg.PlaySpacePauses(), msg.PlayKeyRestarts(keys.KeyFor(input.Restart).Cap()), msg.PlayEscLeaves()),
	}
	if device.Touch {
		hint = stage.Banner{Title: msg.PlaySwipeStarts(), Tip: msg.PlaySwipeAnywhere()}
	} else if device.IsPad() {
		hint = stage.Banner{Title: msg.GamepadSteerStarts(), Tip: msg.Join(msg.GamepadStartPauses(), msg.GamepadYRestarts())}
	}
	if replacedBy(store, game) != nil {
		hint.Note = msg.PlayMoveEndsSavedGame()
	}
	return hint
}

func (s *screen) finish(final *engine.Game) {
	if final.Tick() == 0 {
		return
	}
	s.cards.result = s.Finish()
	s.saver.awaitWrite()
	switch cause := final.Snake(0).Cause; {
	case cause == engine.Quit && !s.cards.finishing:
		return
	case card.FilledBoard(final):
		s.Celebrate(sounds.Win)
	case s.cards.result.NewBest, s.beatGhost(final):
		s.Celebrate(sounds.NewBest)
	}
	s.cards.show(resultCard)
}

func (s *screen) beatGhost(final *engine.Game) bool {
	if s.ghost == nil {
		return false
	}
	_, won := s.opponent.Verdict(final)
	return won
}

// restart asks first if points are at stake.
func (s *screen) restart() {
	if f := s.Frame(); f.Phase != match.Over && f.Game.Snake(0).Score > 0 && !s.cards.showing(restartCard) {
		s.Match().Pause()
		if s.CatchUp(); s.Frame().Phase == match.Paused {
			s.cards.show(restartCard)
		}
		return
	}
	s.Match().Quit()
	s.Match().Close()
	if err := s.begin(); err != nil {
		s.host.Toast(explain.Error(err))
	}
}

// leave returns from a test play or a race to the screen that it was begun
// from, and from any other game to the main menu.
func (s *screen) leave() {
	if Saves(s.route.Kind) {
		s.host.Home()
	} else {
		s.host.Back()
	}
}

// Handle implements [ui.Screen].
func (s *screen) Handle(command input.Command) bool {
	s.CatchUp()
	switch f := s.Frame(); {
	case command.Verb == input.Restart:
		s.restart()
	case s.Pauses(command):
		s.TogglePause()
	case command.Leaves():
		s.leave()
	case f.Phase.Stopped(), s.Cards().IsOpen() && command.Verb == input.Choose:
		return s.Cards().Handle(command)
	default:
		return s.SteerAlone(command)
	}
	return true
}

// Update implements [ui.Updater].
func (s *screen) Update() {
	s.Game.Update()
	f := s.Frame()
	if f.Game == nil {
		return
	}
	if f.Phase == match.Waiting {
		s.Notice().SetBanner(startHint(s.host.Devices.Last(), s.store, f.Replay))
	}
	if !s.target.known {
		s.target = targetOf(s.store, f.Replay, s.route.Ghost)
		if f.Phase != match.Over {
			s.splits = bestSplitsOf(s.store, f.Replay)
		}
	}
	s.target.show(s.Header(), f)
	s.saver.update()
	s.cards.update()
}

// Close implements [ui.Closer]. A kind of game that is never saved is given up.
func (s *screen) Close() {
	if Saves(s.route.Kind) {
		s.Match().Pause()
	} else {
		s.Match().Quit()
	}
	s.Game.Close()
}
