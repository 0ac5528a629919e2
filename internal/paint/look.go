package paint

import "github.com/snake/snake/engine"

type snack uint8

const (
	noSnack snack = iota
	appleSnack
	starSnack
)

// look is all that decides a still cell's pixels. A cell is repainted when
// its look changes.
type look struct {
	// known is false for a cell that has never been painted.
	known  bool
	ground engine.Ground
	joined sides
	pair   uint8

	snack snack
	// starLeft is the share of the star's time that is left, out of 255.
	starLeft uint8
	// fresh food has just appeared, and eaten food is being covered by a head.
	fresh, eaten bool

	snake, ghost link
	shadeCells   uint8
	// heading, gaze and crashed are set on heads.
	heading, gaze engine.Direction
	crashed       bool
}

// survey works out the look of every cell of the scene.
func (b *Board) survey() {
	game, size := b.scene.Game, b.geometry.Size
	for y := range size.Height {
		for x := range size.Width {
			cell, at := engine.Cell{X: x, Y: y}, y*size.Width+x
			l := &b.looks[at]
			*l = look{known: true, ground: game.Ground(cell), snake: b.snakes.links[at], ghost: b.ghosts.links[at]}
			if l.ground == engine.WallGround {
				l.joined = wallSides(cell, size, game.Ground)
			}
			if l.snake.exists() && l.snake.fromHead < maxShadeCells {
				b.surveySnake(l)
			}
		}
	}
	for pair, portal := range game.Setup().Map.Portals {
		b.look(portal.A).pair, b.look(portal.B).pair = uint8(pair), uint8(pair)
	}
	b.surveyFood()
}

func (b *Board) look(cell engine.Cell) *look { return &b.looks[b.geometry.Size.Index(cell)] }

func (b *Board) surveySnake(l *look) {
	m := &b.snakes.motions[l.snake.Snake]
	l.shadeCells = uint8(m.shadeCells())
	if l.snake.fromHead <= 1 {
		l.heading, l.gaze, l.crashed = m.snake.Heading, b.scene.Gaze[l.snake.Snake], !m.snake.Alive()
	}
}

func (b *Board) surveyFood() {
	before := b.scene.Before
	eachSnack(b.scene.Game, func(cell engine.Cell, kind snack, left uint8) {
		l := b.look(cell)
		l.snack, l.starLeft, l.fresh = kind, left, before != nil && !b.style.ReduceMotion
	})
	if before == nil {
		return
	}
	eachSnack(before, func(cell engine.Cell, kind snack, left uint8) {
		l := b.look(cell)
		if l.snack == kind {
			l.fresh = false
		} else if l.snake.exists() {
			l.snack, l.starLeft, l.eaten = kind, left, true
		}
	})
	eachSnack(b.scene.Game, func(cell engine.Cell, _ snack, _ uint8) {
		if b.look(cell).fresh {
			b.moving = append(b.moving, cell)
		}
	})
}

func eachSnack(game *engine.Game, visit func(cell engine.Cell, kind snack, starLeft uint8)) {
	for apple := range game.Apples() {
		visit(apple, appleSnack, 0)
	}
	if star, ok := game.Star(); ok {
		visit(star.Cell, starSnack, uint8(255*star.StepsLeft/star.Lifetime))
	}
}
