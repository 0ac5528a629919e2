// Package level directs a game with a goal: a level of the journey, or a player's own.
package level

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play/internal/local"
	"github.com/snake/snake/app/internal/screens/play/internal/worlds"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// Store is what a level needs of a player's data.
type Store interface {
	local.Store
	Levels() map[int]storage.LevelResult
	FinishLevel(level, stars int, run *replay.Replay)
	SkipLevel(level int)
	LevelReplay(level int) (*replay.Replay, error)
	LevelState(level int) storage.WriteState
}

type screen struct {
	*local.Game
	host  ui.Host
	store Store
	level level
	// begun is set if the journey's map lies under this screen, and tells it the level.
	begun func(number int)
	cards *cards
}

// New returns the screen of a player's own level. ghost plays to.Ghost, and is nil without one.
func New(host ui.Host, store Store, to route.Level, ghost *replay.Player) (ui.Screen, error) {
	s, l := &screen{host: host, store: store}, looseLevel(to.Setup)
	l.testPlay = to.TestPlay
	if ghost != nil {
		l = l.against(ghost, to.GhostName)
	}
	return s.open(l)
}

// NewInJourney returns the screen of a level of the journey.
func NewInJourney(host ui.Host, store Store, to route.JourneyLevel) (ui.Screen, error) {
	s := &screen{host: host, store: store, begun: to.Begun}
	return s.open(journeyLevel(to.Number, store.Levels()))
}

func (s *screen) open(first level) (ui.Screen, error) {
	s.Game = local.New(s.host, s.store, s, nil)
	if err := s.begin(first); err != nil {
		return nil, err
	}
	return s, nil
}

// begin starts a level. The game before it, if any, must have been closed.
func (s *screen) begin(l level) error {
	recorder, err := replay.Record(l.setup, local.NewMeta(replay.Level))
	if err != nil {
		return err
	}
	config := match.Config{Recorder: recorder, Ghost: l.ghost, Opening: match.Waiting}
	if l.setup.Goal.Kind == engine.Duel {
		config.Bots[1] = bot.NewLevelRival(l.setup)
	}
	if l.ghost != nil {
		l.ghost.Seek(0)
	}
	if s.begun != nil && !l.practice {
		s.begun(l.number)
	}
	s.level, s.cards = l, &cards{screen: s}
	worlds.Stage(s.Stage, l.setup, 0)
	s.Notice().SetCaption(l.caption())
	s.Start(config, 0)
	return nil
}

// change gives up the game in hand for another.
func (s *screen) change(l level) {
	s.cards.stop()
	s.Match().Quit()
	s.Match().Close()
	if err := s.begin(l); err != nil {
		s.host.Toast(explain.Error(err))
	}
}

// retry goes back to full speed once a slowed level has been finished, except in a race.
func (s *screen) retry() {
	again := s.level
	if s.Frame().Game.Progress().Stars.Finished && again.ghost == nil {
		again.setup.Slowed = false
	}
	s.change(again)
}

func (s *screen) toggleSlowed() {
	again := s.level
	again.setup.Slowed = !again.setup.Slowed
	s.change(again)
}

// raceBest plays the level at full speed beside the ghost of its best run. It still earns stars.
func (s *screen) raceBest() {
	best, err := s.store.LevelReplay(s.level.number)
	var ghost *replay.Player
	if err == nil {
		ghost, err = replay.NewPlayer(best)
	}
	if err != nil {
		s.host.Toast(explain.Error(err))
		return
	}
	again := s.level.against(ghost, "")
	again.setup = best.Setup()
	again.setup.Slowed = false
	s.change(again)
}

func (s *screen) next() {
	if s.level.number == journey.LevelCount {
		s.host.OpenAbove(route.Menu, route.JourneyEnd)
	} else {
		s.change(journeyLevel(s.level.number+1, s.store.Levels()))
	}
}

func (s *screen) skip() {
	s.store.SkipLevel(s.level.number)
	s.next()
}

// leave goes to the journey's map from a level of the journey, however it was begun.
func (s *screen) leave() {
	if s.level.number > 0 && s.begun == nil {
		s.host.OpenAbove(route.Menu, route.Journey)
	} else {
		s.host.Back()
	}
}

// watch shows a game of this level, or says why it cannot.
func (s *screen) watch(game *replay.Replay, err error) {
	if err != nil {
		s.host.Toast(explain.Error(err))
		return
	}
	s.host.Open(route.Watch{Replay: game})
}

// Follow implements [stage.Director].
func (s *screen) Follow(c match.Change) {
	s.store.SetPlaying(c.Phase.InPlay())
	s.Header().ShowLevel(c.Frame)
	s.Notice().SetBanner(s.banner(c.Frame))
	switch {
	case c.First():
		s.cards.introduceTwists()
	case c.Entered(match.Paused):
		s.cards.show(pauseCard)
	case c.Entered(match.Over) && c.Game.Tick() > 0:
		s.finish(c.Frame)
	}
}

// banner teaches: it says what to do before the first move, and when the burrow opens.
func (s *screen) banner(f match.Frame) stage.Banner {
	l := s.level
	switch {
	case f.Phase == match.Running && f.Game.Progress().BurrowOpen:
		return stage.Banner{Title: msg.JourneyBurrow()}
	case f.Phase != match.Waiting:
		return stage.Banner{}
	}
	start := s.host.Devices.Last().Hint(
		msg.PlayKeysStart(ui.BindingsOf(s.store.Options()).KeySetName(1)), msg.PlaySwipeStarts(), msg.GamepadSteerStarts())
	// A small window has room for the title alone, so that is what is newest to the player.
	switch goal := describe.Goal(l.setup.Goal); {
	case l.number == 1:
		return stage.Banner{Title: start, Note: l.hint}
	case l.hint.IsEmpty():
		return stage.Banner{Title: goal, Note: start}
	default:
		return stage.Banner{Title: l.hint, Note: goal, Tip: start}
	}
}

func (s *screen) finish(final match.Frame) {
	stars := final.Game.Progress().Stars
	opensWorld := s.level.opensWorld(s.store.Levels())
	if stars.Finished && s.level.earns() {
		s.store.FinishLevel(s.level.number, stars.Count(), final.Replay)
	}
	s.Finish()
	switch {
	case stars.Finished:
		s.Celebrate(sounds.Goal)
		s.cards.showFinish(stars, opensWorld)
	case final.Game.Snake(0).Cause != engine.Quit:
		s.cards.show(failureCard)
	}
}

// Handle implements [ui.Screen].
func (s *screen) Handle(command input.Command) bool {
	s.CatchUp()
	switch f := s.Frame(); {
	case command.Verb == input.Restart:
		s.retry()
	case command.Leaves() && s.cards.showing(stuckCard):
		s.cards.closeStuck()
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
	if s.Frame().Game != nil {
		s.Header().ShowLevel(s.Frame())
		s.Notice().SetBanner(s.banner(s.Frame()))
		s.cards.update()
	}
}

// SetSeen implements [ui.VisibilityListener].
func (s *screen) SetSeen(seen bool) {
	if s.Game.SetSeen(seen); !seen {
		s.cards.stop()
	}
}

// Close implements [ui.Closer]. A level is too short to be worth saving.
func (s *screen) Close() {
	s.Match().Quit()
	s.Game.Close()
	s.cards.stop()
}
