package engine

import (
	"encoding/binary"
	"hash/fnv"
)

// Hash sums up the position: the tick, snakes, food, items and walls. It is the
// same on every platform. The seed is left out, so that two parties can compare
// positions when only one of them may know the food to come.
func (g *Game) Hash() uint64 {
	var d digest
	d.put(g.tick, g.announced, g.hardened, int(g.star.at), g.star.left, g.appleCount)
	for _, a := range g.apples[:g.appleCount] {
		d.put(int(a.at))
	}
	for n, b := range g.bodies[:g.bodyCount] {
		p := g.playerOf(n)
		d.put(int(b.head), int(b.tail), int(b.heading), int(p.cause), p.apples, p.stars)
	}
	for _, s := range g.segments {
		var mark byte
		if s.exists() {
			mark = (s.body-1)<<3 | byte(s.links[g.bodies[s.body-1].front].direction())
		}
		d = append(d, mark)
	}
	if g.twisted {
		g.digestTwists(&d)
	}
	sum := fnv.New64a()
	sum.Write(d)
	return sum.Sum64()
}

func (g *Game) digestTwists(d *digest) {
	for it := range g.Items() {
		d.put(int(it.Kind), g.Size().Index(it.Cell), it.Number, int(it.Direction), int(it.Bars), it.Drift.X, it.Drift.Y, it.StepsLeft)
	}
	for n, p := range g.participants() {
		s := g.Status(n)
		d.put(p.score, g.bodies[n].length, s.Held, s.Poisoned, s.Slowed, s.Doubled, s.Meter, int(p.comeback.head), int(p.comeback.heading))
	}
}

type digest []byte

func (d *digest) put(values ...int) {
	for _, v := range values {
		*d = binary.AppendVarint(*d, int64(v))
	}
}
