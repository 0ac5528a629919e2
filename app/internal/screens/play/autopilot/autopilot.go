// Package autopilot directs a game that plays itself.
package autopilot

import (
	"cmp"
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play/internal/local"
	"github.com/snake/snake/app/internal/screens/play/internal/rate"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// sizes are the boards on offer. The autopilot needs even sides to fill one.
var sizes = []engine.Size{
	{Width: 6, Height: 6}, {Width: 12, Height: 12}, {Width: 20, Height: 20},
	{Width: 14, Height: 24}, {Width: 32, Height: 20}, {Width: 30, Height: 30},
	{Width: 50, Height: 50}, {Width: 70, Height: 70}, {Width: 100, Height: 100},
}

type screen struct {
	*local.Game
	host  ui.Host
	store local.Store
	rate  *rate.Button
}

// New returns the screen of a game that the computer has begun.
func New(host ui.Host, store local.Store) (ui.Screen, error) {
	s := &screen{host: host, store: store}
	s.rate = rate.NewButton(func(r match.Rate) { s.Match().SetRate(r) }, 50, 100, 200, 400, 800, 3200)
	s.Game = local.New(host, store, s, kit.Row(s.rate.Button, kit.NewButton(msg.PlaySize(), s.offerSizes), s.closeButton()))
	s.SetSnakes(stage.Snakes{WholeBoard: true})
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s, nil
}

// size returns the size that was chosen or, until then, the one nearest to the player's own.
func (s *screen) size() engine.Size {
	options := s.store.Options()
	size := cmp.Or(options.AutopilotSize, options.Solo.Size)
	return engine.Size{Width: size.Width + size.Width%2, Height: size.Height + size.Height%2}
}

func (s *screen) begin() error {
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(s.size()), Seed: s.store.DrawSeed()}
	setup.Rules.Speed = engine.MaxSpeed
	pilot, err := bot.NewAutopilot(setup)
	if err != nil {
		return err
	}
	recorder, err := replay.Record(setup, local.NewMeta(replay.Autopilot))
	if err != nil {
		return err
	}
	s.Notice().SetCaption(msg.Join(msg.PlayAutopilotUnranked(), describe.Size(setup.Map.Size)))
	s.Start(match.Config{Recorder: recorder, Bots: [engine.MaxSnakes]bot.Bot{pilot}, Opening: match.Running}, 0)
	s.rate.Shift(0)
	return nil
}

func (s *screen) again() {
	s.Match().Quit()
	if err := s.begin(); err != nil {
		s.host.Toast(explain.Error(err))
	}
}

// Follow implements [stage.Director].
func (s *screen) Follow(c match.Change) {
	s.store.SetPlaying(c.Phase.InPlay())
	s.Header().ShowScore(c.Frame, msg.PlayGoalHeading(), c.Game.Size().Area()-engine.StartLength)
	switch {
	case c.Entered(match.Paused):
		s.Cards().Show(s.PauseCard([]*kit.Button{kit.NewButton(msg.PlaySize(), s.offerSizes), s.closeButton()}))
	case c.Entered(match.Over):
		s.finish(c.Frame)
	}
}

func (s *screen) finish(final match.Frame) {
	s.Finish()
	switch final.Game.Snake(0).Cause {
	case engine.Quit:
		return
	case engine.Won:
		s.Celebrate(sounds.Win)
	}
	result := card.Result(final, s.Style())
	result.Score.Verdict = msg.Join(msg.PlaySteps(final.Game.Tick()), msg.PlayAutopilotUnranked())
	result.Primary = kit.NewButton(msg.PlayAgain(), s.again)
	result.Others = [][]*kit.Button{{
		ui.Link(s.host, msg.PlayReplay(), route.Watch{Replay: final.Replay}), kit.NewButton(msg.PlaySize(), s.offerSizes), s.closeButton(),
	}}
	s.ShowResult(result)
}

func (s *screen) closeButton() *kit.Button { return kit.NewButton(msg.CommonClose(), s.host.Back) }

// offerSizes stops the game, since choosing a size begins another.
func (s *screen) offerSizes() {
	s.Match().Pause()
	s.CatchUp()
	var tiles []fyne.CanvasObject
	for _, size := range sizes {
		id := kit.ControlID(fmt.Sprintf("play.size-%dx%d", size.Width, size.Height))
		tiles = append(tiles, kit.NewTile(describe.Size(size), outline(size), func() {
			ui.Change(s.store, func(o *storage.Options) { o.AutopilotSize = size })
			s.again()
		}).WithID(id).WithSelected(size == s.size()).WithPictureHeight(22))
	}
	back := kit.NewButton(msg.PlayResume(), s.Match().Resume)
	if s.Frame().Phase == match.Over {
		back = kit.NewButton(msg.PlayAgain(), s.again)
	}
	s.Cards().Show(card.Card{Title: msg.PlayBoardSize(), Rows: []fyne.CanvasObject{kit.Grid(80, tiles...)}, Others: [][]*kit.Button{{back}}})
}

// outline draws a board's shape, the larger the more cells it has.
func outline(size engine.Size) fyne.CanvasObject {
	side := func(cells int) float64 { return math.Sqrt(float64(cells) / engine.MaxSide) }
	return kit.NewDrawing(func(pen *paint.Pen) {
		pen.Box(paint.Point{}, side(size.Width), side(size.Height), 0.08).Fill(kit.Colors().Gold)
	})
}

// Handle implements [ui.Screen].
func (s *screen) Handle(command input.Command) bool {
	s.CatchUp()
	dx, dy := command.Heading().Delta()
	switch {
	case command.Verb == input.Restart:
		s.again()
	case s.Pauses(command):
		s.TogglePause()
	case s.Cards().IsOpen():
		return s.Cards().Handle(command)
	case command.Verb == input.Choose:
		s.offerSizes()
	case dx != dy:
		s.rate.Shift(dx - dy)
	default:
		return false
	}
	return true
}

// Close implements [ui.Closer].
func (s *screen) Close() {
	s.Match().Quit()
	s.Game.Close()
}
