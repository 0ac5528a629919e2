package ui

import (
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// JourneyProgress is what [storage.Store.Levels] returns.
type JourneyProgress map[int]storage.LevelResult

// IsOpen reports whether a level can be played for its stars.
func (p JourneyProgress) IsOpen(level int) bool {
	return level == 1 || level <= journey.LevelCount && (p.IsPassed(level) || p.IsPassed(level-1))
}

// IsPassed reports whether a level has been finished or skipped.
func (p JourneyProgress) IsPassed(level int) bool {
	_, passed := p[level]
	return passed
}

// HasEnded reports whether the last level has been finished.
func (p JourneyProgress) HasEnded() bool { return p[journey.LevelCount].Stars > 0 }

// Next returns the level to offer: the first that is new, or failing that the
// first with the fewest stars.
func (p JourneyProgress) Next() int {
	next := 1
	for level := 1; level <= journey.LevelCount; level++ {
		if !p.IsPassed(level) {
			return level
		}
		if p[level].Stars < p[next].Stars {
			next = level
		}
	}
	return next
}

// Stars returns those earned in all levels.
func (p JourneyProgress) Stars() (stars int) {
	for level := 1; level <= journey.LevelCount; level++ {
		stars += p[level].Stars
	}
	return stars
}

// SceneryOf returns a world's look.
func SceneryOf(world journey.World) paint.Scenery {
	return paint.GardenScenery + paint.Scenery(world.Number-1)
}

// RivalOf returns the look of the rival at a world's end. Its color is never the player's.
func RivalOf(world journey.World, style paint.Style) paint.SnakeStyle {
	return style.Snakes[[...]int{3, 2, 4, 7, 1, 5}[world.Number-1]]
}
