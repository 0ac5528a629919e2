package enginetest

import (
	"strings"

	"github.com/snake/snake/engine"
)

var itemMarks = map[engine.ItemKind]byte{
	engine.AppleItem: '@', engine.StarItem: '*', engine.BrickItem: '=', engine.LockItem: 'L', engine.KeyItem: 'k',
	engine.CrateItem: 'x', engine.MarkItem: '_', engine.ToadstoolItem: 't', engine.MineItem: 'm', engine.StoneItem: 'S',
	engine.LaterAppleItem: 'o', engine.ScissorsItem: '%', engine.SnailItem: '&', engine.GemItem: '$', engine.MorselItem: ',',
	engine.BurrowItem: 'u', engine.OpenBurrowItem: 'U', engine.GoldenStarItem: '!',
}

// Draw pictures a game, a line to a row. A snake hides what lies under it.
//
//	.  floor    #  wall    +  coming wall    O  portal    @  apple    *  star
//	A, B, ...  the heads
//	^ > v <    a piece of body, pointing the way to its head
//	=  brick    L  lock     k  key     x  crate    _  mark      t  toadstool
//	m  mine     S  stone    o  later apple         ,  morsel
//	%  scissors &  snail    $  gem     n e s w     an arrow, by the compass
//	u  burrow   U  open burrow         !  golden star
func Draw(game *engine.Game) string {
	size := game.Size()
	var picture strings.Builder
	for i := range size.Area() {
		picture.WriteByte(markOf(game, size.Cell(i)))
		if (i+1)%size.Width == 0 {
			picture.WriteByte('\n')
		}
	}
	return picture.String()
}

func markOf(game *engine.Game, c engine.Cell) byte {
	segment, snake := game.Segment(c)
	switch item, ok := game.Item(c); {
	case snake && segment.Out == engine.Straight:
		return 'A' + segment.Snake
	case snake:
		return " ^>v<"[segment.Out]
	case item.Kind == engine.ArrowItem:
		return " nesw"[item.Direction]
	case ok:
		return itemMarks[item.Kind]
	default:
		return ".#+O"[game.Ground(c)]
	}
}
