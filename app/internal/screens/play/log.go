package play

import (
	"context"
	"log/slog"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
)

// report writes the present frame to the event log.
func (s *stage) report(was match.Frame) {
	ctx, log, f := context.Background(), s.host.Log, s.frame
	if !log.Enabled(ctx, slog.LevelInfo) {
		return
	}
	if was.Game == nil {
		setup := f.Game.Setup()
		log.LogAttrs(ctx, slog.LevelInfo, "start", append([]slog.Attr{
			slog.String("mode", setup.Rules.Mode.String()), slog.String("map", setup.Map.Name),
			slog.Int("width", setup.Map.Size.Width), slog.Int("height", setup.Map.Size.Height), slog.Int("best", s.best),
		}, s.position()...)...)
	}
	switch {
	case s.entered(match.Paused, was):
		log.Info("pause")
	case was.Phase == match.Paused && f.Phase != match.Paused && f.Phase != match.Over:
		log.Info("resume")
	}
	if f.Stepped && f.Game.Snake(s.me).Alive() {
		log.LogAttrs(ctx, slog.LevelInfo, "step", s.position()...)
	}
}

func (s *stage) position() []slog.Attr {
	game := s.frame.Game
	snake := game.Snake(s.me)
	food := [][2]int{}
	for apple := range game.Apples() {
		food = append(food, pair(apple))
	}
	return []slog.Attr{
		slog.Int("tick", game.Tick()), slog.Any("head", pair(snake.Head)), slog.String("dir", snake.Heading.String()),
		slog.Int("length", snake.Length), slog.Int("score", snake.Score), slog.Any("food", food), slog.Int("snakes", game.Alive()),
	}
}

func pair(c engine.Cell) [2]int { return [2]int{c.X, c.Y} }

// overLogger returns the function that logs the end of the present game,
// given the path of its replay.
func (s *stage) overLogger() func(path string) {
	snake := s.frame.Game.Snake(s.me)
	return func(path string) {
		s.host.Log.Info("over", "cause", snake.Cause.String(), "score", snake.Score, "replay", path)
	}
}
