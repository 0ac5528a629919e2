// Package gamelog writes a game's events to the log that scripts follow.
package gamelog

import (
	"context"
	"log/slog"
	"math"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/widgets"
)

// Frame logs what a frame means for one snake. best is the score to beat,
// and level the number of the journey's level, or 0.
func Frame(log *slog.Logger, c match.Change, snake, best, level int) {
	ctx := context.Background()
	if !log.Enabled(ctx, slog.LevelInfo) {
		return
	}
	if c.First() {
		setup := c.Game.Setup()
		var inJourney slog.Attr // which is left out while it is empty
		if level > 0 {
			inJourney = slog.Int("level", level)
		}
		log.LogAttrs(ctx, slog.LevelInfo, "start", append([]slog.Attr{
			slog.String("mode", setup.Rules.Mode.String()), slog.String("map", setup.Map.Name),
			slog.Int("width", setup.Map.Size.Width), slog.Int("height", setup.Map.Size.Height), slog.Int("best", best),
			slog.Any("twists", append([]string{}, setup.Rules.Twists.Names()...)), inJourney,
		}, position(c.Game, snake)...)...)
	}
	switch {
	case c.Entered(match.Paused):
		log.Info("pause")
	case c.Was.Phase == match.Paused && !c.Phase.Stopped():
		log.Info("resume")
	}
	if c.Stepped && c.Game.Snake(snake).Alive() {
		log.LogAttrs(ctx, slog.LevelInfo, "step", position(c.Game, snake)...)
	}
}

// Over logs how a snake's game ended, and where its replay is.
func Over(log *slog.Logger, final *engine.Game, n int, replayPath string) {
	if final.Setup().IsLevel() {
		log = log.With("stars", final.Progress().Stars.Count())
	}
	snake := final.Snake(n)
	log.Info("over", "cause", snake.Cause.String(), "score", snake.Score, "replay", replayPath)
}

// View logs how the board is laid out on a screen.
func View(log *slog.Logger, view widgets.View, screen fyne.CanvasObject) {
	driver := fyne.CurrentApp().Driver()
	windows := driver.AllWindows()
	if len(windows) == 0 || !log.Enabled(context.Background(), slog.LevelInfo) {
		return
	}
	// The driver's position leaves out a phone's notch.
	window := windows[len(windows)-1].Canvas()
	notch, _ := window.InteractiveArea()
	corner := driver.AbsolutePositionForObject(screen).Add(notch).AddXY(view.Box.X, view.Box.Y)
	left, top := window.PixelCoordinateForPosition(corner)
	right, bottom := window.PixelCoordinateForPosition(corner.AddXY(view.Box.W, view.Box.H))
	log.Info("view", "cell", math.Round(float64(view.Cell)*100)/100, "box", [4]int{left, top, right, bottom}, "following", view.Following)
}

type item struct {
	Kind string `json:"kind"`
	Cell [2]int `json:"cell"`
}

func position(game *engine.Game, n int) []slog.Attr {
	snake := game.Snake(n)
	food := [][2]int{}
	for apple := range game.Apples() {
		food = append(food, pair(apple))
	}
	items := []item{}
	for thing := range game.Items() {
		items = append(items, item{thing.Kind.String(), pair(thing.Cell)})
	}
	return []slog.Attr{
		slog.Int("tick", game.Tick()), slog.Any("head", pair(snake.Head)), slog.String("dir", snake.Heading.String()),
		slog.Int("length", snake.Length), slog.Int("score", snake.Score), slog.Any("food", food), slog.Int("snakes", game.Alive()),
		slog.Any("items", items),
	}
}

func pair(c engine.Cell) [2]int { return [2]int{c.X, c.Y} }
