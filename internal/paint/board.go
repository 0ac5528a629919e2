package paint

import (
	"image"
	"slices"

	"github.com/snake/snake/engine"
)

// Board keeps the picture of a game, and repaints only what changes. The
// ground, food and bodies are painted cell by cell. The heads and effects lie
// over them, and are taken off and drawn again whenever anything moves.
type Board struct {
	style    Style
	geometry Geometry
	grid     tileGrid
	view     image.Rectangle
	pen      Pen
	stills   map[stillCell]*image.RGBA

	scene Scene
	// snakeStyles are the style's, and a twin's.
	snakeStyles    [engine.MaxSnakes]SnakeStyle
	edges          engine.Edges
	snakes, ghosts snakeCells
	foods, eaten   []food
	progress       float64
	// states are the cells as the scene has them, and drawn as the pixels do.
	states, drawn []cellState
	// stale cells are repainted by the next draw.
	stale   []engine.Cell
	isStale []bool
	changed []image.Rectangle

	animation
	overlay
}

// NewBoard returns a blank picture, to be filled by [Board.Set] and [Board.Draw].
func NewBoard(geometry Geometry, style Style) *Board {
	b := new(Board)
	b.Reset(geometry, style, engine.MaxSide)
	b.grid.tiles[0].Show(true)
	return b
}

// Reset starts a new picture, in hidden tiles of so many cells a side. Effects
// that are under way carry on in it once a scene is set. It suits the zero Board.
func (b *Board) Reset(geometry Geometry, style Style, tileCells int) {
	area := geometry.Size.Area()
	*b = Board{
		style: style, geometry: geometry, grid: newTileGrid(geometry, tileCells), stills: map[stillCell]*image.RGBA{},
		states: make([]cellState, area), drawn: make([]cellState, area), isStale: make([]bool, area),
		view: geometry.Bounds(), animation: b.animation,
	}
}

// Still returns a picture of a position.
func Still(game *engine.Game, geometry Geometry, style Style) *image.RGBA {
	board := NewBoard(geometry, style)
	board.Set(Scene{Transition: Transition{Game: game}})
	board.Draw(1)
	return board.Picture()
}

// Picture returns the pixels of a board made by [NewBoard], which later draws
// change in place. The corners outside the border are transparent.
func (b *Board) Picture() *image.RGBA { return b.grid.tiles[0].Pixels }

// Tiles returns the parts of the picture, in row order.
func (b *Board) Tiles() []*Tile { return b.grid.tiles }

// Set chooses the scene for the next draw. Its board must be of the size
// that the geometry was made for.
func (b *Board) Set(scene Scene) {
	b.scene = scene
	b.markEnds()
	b.snakes.load(scene.Transition, b.geometry.Size)
	b.ghosts.load(scene.Ghost, b.geometry.Size)
	b.readCells()
	b.markEnds()
	b.noticeChanges()

	styles := b.style.Snakes
	if twin := scene.Game.Rules().Snakes; scene.Game.Bodies() > twin {
		styles[twin].Head = styles[0].Head
	}
	if edges := scene.Game.Rules().Edges; edges != b.edges || styles != b.snakeStyles {
		b.edges, b.snakeStyles = edges, styles
		clear(b.stills)
		for _, tile := range b.grid.tiles {
			tile.painted = false
		}
	}
	for i := range b.states {
		if b.states[i] != b.drawn[i] {
			b.markStale(b.geometry.Size.Cell(i))
			b.drawn[i] = b.states[i]
		}
	}
}

// Draw paints the scene as it is when its step is progress of the way through,
// from 0 to 1. It returns the areas that changed, valid until the next call.
func (b *Board) Draw(progress float64) []image.Rectangle {
	if b.style.Theme.Dotted {
		progress = 1
	}
	if progress = clamp(progress); progress != b.progress {
		b.progress = progress
		b.markEnds()
	}
	b.sinkSnake()
	b.placeBulges()
	b.sizeFood()
	b.changed = b.changed[:0]
	if !b.poseOverlay() && len(b.stale) == 0 && !slices.ContainsFunc(b.grid.tiles, (*Tile).needsPainting) {
		return nil
	}

	b.changed = b.undo.appendAreas(b.changed)
	b.undo.restore()
	for _, cell := range b.stale {
		b.isStale[b.geometry.Size.Index(cell)] = false
		if tile := b.grid.tileOf(cell); tile.Pixels != nil && tile.painted {
			b.drawCell(tile, cell)
			b.changed = append(b.changed, b.geometry.CellBounds(cell))
		}
	}
	b.stale = b.stale[:0]
	for _, tile := range b.grid.tiles {
		if tile.needsPainting() {
			b.drawTile(tile)
		}
	}
	b.drawOverlay()
	b.changed = b.undo.appendAreas(b.changed)
	return b.changed
}

func (b *Board) markEnds() {
	for _, cell := range b.ghosts.ends {
		b.markStale(cell)
	}
	for _, cell := range b.snakes.ends {
		b.markStale(cell)
	}
}

// markStale also marks the portals beside a cell, which show a little of it.
func (b *Board) markStale(cell engine.Cell) {
	mark := func(cell engine.Cell) {
		if at := b.geometry.Size.Index(cell); !b.isStale[at] {
			b.isStale[at] = true
			b.stale = append(b.stale, cell)
		}
	}
	mark(cell)
	for _, d := range engine.Directions() {
		if beside := cell.Moved(d); b.isPortal(beside) {
			mark(beside)
		}
	}
}
