package enginetest

import (
	"strings"

	"github.com/snake/snake/engine"
)

// Draw pictures a game, a line to a row:
//
//	.  floor    #  wall    +  coming wall    O  portal    @  apple    *  star
//	A, B, ...  the snakes' heads
//	^ > v <    a piece of body, pointing the way to its head
func Draw(game *engine.Game) string {
	size := game.Size()
	marks := make([]byte, size.Area())
	for i := range marks {
		marks[i] = ".#+O"[game.Ground(size.Cell(i))]
		if segment, ok := game.Segment(size.Cell(i)); ok {
			marks[i] = "A^>v<"[segment.Out]
			if segment.Out == engine.Straight {
				marks[i] += segment.Snake
			}
		}
	}
	for apple := range game.Apples() {
		marks[size.Index(apple)] = '@'
	}
	if star, ok := game.Star(); ok {
		marks[size.Index(star.Cell)] = '*'
	}
	var picture strings.Builder
	for y := range size.Height {
		picture.Write(marks[y*size.Width:][:size.Width])
		picture.WriteByte('\n')
	}
	return picture.String()
}
