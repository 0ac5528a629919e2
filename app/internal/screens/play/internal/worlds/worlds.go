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

// Stage sets a stage for a level. steered lists the snakes that the player steers.
func Stage(s *stage.Stage, setup engine.Setup, steered ...int) {
	snakes, piece := stage.Snakes{Steered: steered}, sounds.MainPiece
	if setup.Goal.Kind == engine.Duel {
		snakes.Tags = []msg.Text{msg.PlayYou()}
	}
	level, inJourney := journey.LevelOf(setup)
	if inJourney {
		piece = sounds.GardenPiece + sounds.Piece(level.World.Number-1)
		snakes.Style = func(style paint.Style) paint.Style {
			style.Snakes[1] = ui.RivalOf(level.World, style)
			return style.In(ui.SceneryOf(level.World))
		}
	}
	s.SetLevel(level.Number, piece)
	s.SetSnakes(snakes)
}
