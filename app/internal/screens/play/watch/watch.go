// Package watch directs a replay.
package watch

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play/internal/rate"
	"github.com/snake/snake/app/internal/screens/play/internal/standings"
	"github.com/snake/snake/app/internal/screens/play/internal/worlds"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/share"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/challenge"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/widgets"
)

// skipsPerReplay is how many presses of an arrow cross a long replay.
const skipsPerReplay = 20

type screen struct {
	*stage.Stage
	host     ui.Host
	options  ui.Options
	route    route.Watch
	playback *match.Playback
	// names are those of the people in a round of a match.
	names []msg.Text
	// level is zero unless the game is of one of the journey's.
	level journey.Level

	timeline *widgets.Timeline
	toggle   *kit.Button
	rate     *rate.Button
}

// New returns the screen of a replay, playing. player must be at its start.
func New(host ui.Host, options ui.Options, to route.Watch, player *replay.Player) ui.Screen {
	s := &screen{host: host, options: options, route: to}
	s.level, _ = journey.LevelOf(to.Replay.Setup())
	s.Stage = stage.New(stage.Config{
		Host: host, Options: options, Director: s, Footer: s.newControls(),
		Corner: stage.Corner{Label: msg.PlayMore(), Icon: kit.MoreIcon, Action: s.toggleCard},
	})
	if setup := to.Replay.Setup(); setup.IsLevel() {
		worlds.Stage(s.Stage, setup)
	} else if !s.isSolo() {
		for _, name := range to.Replay.Meta().Players {
			s.names = append(s.names, msg.Verbatim(name))
		}
		snakes := stage.People(s.names, setup.Rules)
		if to.Style != nil {
			snakes.Style = func(paint.Style) paint.Style { return *to.Style }
		}
		s.SetSnakes(snakes)
	}
	s.Play(0, func(out *match.Mailbox) match.Source {
		s.playback = match.Watch(player, out)
		return s.playback
	})
	return s
}

func (s *screen) isSolo() bool { return s.route.Replay.Setup().Rules.Snakes == 1 }

// describe names a level of the journey, whose replay has only its English
// title, and leaves any other game to byRules.
func (s *screen) describe(byRules func(engine.Setup) msg.Text) msg.Text {
	if level := s.level; level.Number > 0 {
		return msg.Join(msg.JourneyLevel(msg.Number(level.Number)), level.Title())
	}
	return byRules(s.route.Replay.Setup())
}

func (s *screen) newControls() fyne.CanvasObject {
	steps := float32(s.route.Replay.Steps())
	s.timeline = widgets.NewTimeline(func(share float32) { s.playback.Seek(int(share*steps + 0.5)) })
	s.toggle = kit.NewIconButton(msg.PlayPlayOrPause(), kit.PauseIcon, s.playOrPause).Repeating()
	s.rate = rate.NewButton(func(r match.Rate) { s.playback.SetRate(r) }, 50, 100, 200, 400, 800)
	return kit.Lines(s.timeline, kit.Flow(
		kit.NewIconButton(msg.PlayStepBack(), kit.Chevron(engine.Left), func() { s.playback.StepBack() }).Repeating(),
		s.toggle,
		kit.NewIconButton(msg.PlayStepForward(), kit.Chevron(engine.Right), func() { s.playback.StepForward() }).Repeating(),
		s.rate.Button,
		kit.NewIconButton(msg.CommonClose(), kit.CloseIcon, s.host.Back)))
}

// Update implements [ui.Updater].
func (s *screen) Update() {
	if s.Stage.Update(); s.Frame().Game != nil {
		s.showCaption()
	}
}

func (s *screen) showCaption() {
	frame := s.Frame()
	caption := s.describe(stage.Describe)
	if frame.Phase != match.Running {
		caption = s.host.Devices.Last().Hint(
			msg.Join(msg.PlaySpacePlays(), msg.PlayArrowsStep(), msg.PlayEnterForMore()), caption,
			msg.Join(msg.GamepadXPlays(), msg.PlayArrowsStep(), msg.GamepadAForMore()))
	}
	if s.isSolo() {
		caption = msg.Join(msg.Verbatim(s.route.Player), caption)
	} else {
		caption = msg.Join(msg.Decimal(stopwatch.Format(frame.Played())), caption)
	}
	s.Notice().SetCaption(caption)
}

// Follow implements [stage.Director].
func (s *screen) Follow(c match.Change) {
	r := s.route.Replay
	switch {
	case r.Setup().IsLevel():
		s.Header().ShowLevel(c.Frame)
	case s.isSolo():
		s.Header().ShowScore(c.Frame, msg.PlayFinalHeading(), r.Score(0))
	default:
		s.Header().ShowStandings(c.Frame, standings.Match{Game: c.Game, Style: s.Style(), Names: s.names}.Standings())
	}
	s.showCaption()
	s.timeline.Set(float32(c.Game.Tick()) / float32(max(r.Steps(), 1)))
	switch {
	case c.Entered(match.Running):
		s.toggle.SetIcon(kit.PauseIcon)
	case c.Entered(c.Phase):
		s.toggle.SetIcon(kit.PlayIcon)
	}
	if c.Entered(match.Over) && c.Game.Over() {
		s.OverLogger()(s.route.Path)
	}
}

func (s *screen) playOrPause() {
	if s.CatchUp(); s.Frame().Phase == match.Running {
		s.playback.Pause()
	} else {
		s.playback.Resume()
	}
}

func (s *screen) toggleCard() {
	if s.Cards().IsOpen() {
		s.Cards().Dismiss()
		return
	}
	s.playback.Pause()
	s.CatchUp()
	r := s.route.Replay
	watchOn := kit.NewButton(msg.PlayWatchOn(), s.playOrPause)
	files := []*kit.Button{
		kit.NewButton(msg.PlayExportFile(), func() { s.host.SaveFile(fileName(r)+replay.Extension, r.Encode()) }),
		kit.NewButton(msg.PlaySaveGif(), func() { saveGIF(s.host, r, s.Style()) }),
	}
	last := []*kit.Button{kit.NewButton(msg.CommonClose(), s.host.Back)}
	shown := card.Card{
		Title: msg.PlayReplay(), Note: msg.Join(msg.Verbatim(s.route.Player), s.describe(describe.Setup)),
		Primary: watchOn, Others: [][]*kit.Button{files, last},
	}
	if challenge.CanRace(r.Setup()) {
		race := route.Race(r)
		race.GhostName = s.route.Player
		send := kit.NewButton(msg.ChallengeCopy(), func() { share.Copy(s.host, s.options, challenge.Challenge{Game: r, Name: s.route.Player}) })
		// The race opens above, so that an editor or a room under the replay stays open.
		shown.Primary, shown.Others = ui.Link(s.host, msg.PlayRaceGhost(), race), [][]*kit.Button{{send}, files, slices.Insert(last, 0, watchOn)}
	}
	s.Cards().Show(shown)
}

// Handle implements [ui.Screen].
func (s *screen) Handle(command input.Command) bool {
	s.CatchUp()
	dx, dy := command.Heading().Delta()
	switch open := s.Cards().IsOpen(); {
	case open && command.Leaves(), !open && command.Verb == input.Choose:
		s.toggleCard()
	case open:
		return s.Cards().Handle(command)
	case command.Verb == input.ChooseOrPause, command.Verb == input.Pause:
		s.playOrPause()
	case command.Verb == input.Restart:
		s.playback.Seek(0)
	case dy != 0:
		s.rate.Shift(-dy)
	case dx != 0:
		s.skip(dx)
	default:
		return false
	}
	return true
}

// skip jumps through a running replay, and steps through a stopped one.
func (s *screen) skip(way int) {
	switch {
	case s.Frame().Phase == match.Running:
		s.playback.Skip(way * max(s.route.Replay.Steps()/skipsPerReplay, skipsPerReplay))
	case way > 0:
		s.playback.StepForward()
	default:
		s.playback.StepBack()
	}
}

// SetSeen implements [ui.VisibilityListener].
func (s *screen) SetSeen(seen bool) {
	if s.Stage.SetSeen(seen); !seen {
		s.playback.Pause()
	}
}
