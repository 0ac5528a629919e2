// Package worlds gives a stage the colors and music of a level's world.
package worlds

import (
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
)

// Stage sets a stage for a level. number is its place in the journey, or 0.
// steered lists the snakes that the player steers.
func Stage(s *stage.Stage, setup engine.Setup, number int, steered ...int) {
	snakes, piece := stage.Snakes{Steered: steered}, sounds.MainPiece
	if setup.Goal.Kind == engine.Duel {
		snakes.Tags = []msg.Text{msg.PlayYou()}
	}
	if level, ok := journey.LevelAt(number); ok {
		piece = sounds.GardenPiece + sounds.Piece(level.World.Number-1)
		snakes.Style = func(style paint.Style) paint.Style {
			style.Snakes[1] = ui.RivalOf(level.World, style)
			return style.In(ui.SceneryOf(level.World))
		}
	}
	s.SetLevel(number, piece)
	s.SetSnakes(snakes)
}
