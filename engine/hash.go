package engine

import (
	"encoding/binary"
	"hash/fnv"
)

// Hash sums up the position: the tick, snakes, food and walls. It is the same
// on every platform. The seed is left out, so that two parties can compare
// positions when only one of them may know the food to come.
func (g *Game) Hash() uint64 {
	var data []byte
	put := func(values ...int) {
		for _, v := range values {
			data = binary.AppendVarint(data, int64(v))
		}
	}
	put(g.tick, g.announced, g.hardened, int(g.star.at), g.star.left, g.appleCount)
	for _, apple := range g.apples[:g.appleCount] {
		put(int(apple))
	}
	for _, s := range g.participants() {
		put(int(s.head), int(s.tail), int(s.heading), int(s.cause), s.apples, s.stars)
	}
	for _, segment := range g.segments {
		data = append(data, segment.Snake<<3|byte(segment.Out))
	}
	sum := fnv.New64a()
	sum.Write(data)
	return sum.Sum64()
}
