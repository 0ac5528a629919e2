package engine

import (
	"cmp"
	"slices"
)

// layer is what twists add to the cells of a board.
type layer struct {
	// items holds, by cell, all that is neither an apple nor the star.
	items []item
	// food holds the cells with an apple, in any of its forms.
	food bitset
	// blocked holds the cells that a lasting item closes to snakes.
	blocked bitset
	// timers lists the items that expire, soonest first. Some may be gone already.
	timers []timer
	// jumps holds, for the links of a segment that warp, where they lead.
	jumps [][2]index

	// clear is scratch space for the cells that are far from every head.
	clear      bitset
	clearKnown bool
}

type item struct {
	kind ItemKind
	// detail is a key's number, or an arrow's heading and slot.
	detail   uint8
	lifetime uint16
	due      int32 // the tick at which it expires, or 0
}

type timer struct {
	due int32
	at  index
}

// usualTimers is room for the stones of every snake. Only a very long body
// that falls into morsels needs more.
const usualTimers = MaxSnakes * (stoneSteps + 8)

func newLayer(size Size) layer {
	area := size.Area()
	return layer{
		items: make([]item, area), timers: make([]timer, 0, usualTimers),
		food: newBitset(area), blocked: newBitset(area), clear: newBitset(area),
	}
}

func (l *layer) copyLayer(source *layer) {
	copy(l.items, source.items)
	copy(l.food, source.food)
	copy(l.blocked, source.blocked)
	copy(l.jumps, source.jumps)
	l.timers = append(l.timers[:0], source.timers...)
}

// put lays an item, in place of any that is there.
func (g *Game) put(at index, it item) {
	if old := g.items[at].kind; old != NoItem {
		g.itemCounts[old]--
	}
	g.items[at] = it
	g.itemCounts[it.kind]++
	g.take(at)
}

// putFor lays an item that expires after so many steps.
func (g *Game) putFor(at index, kind ItemKind, steps int) {
	due := int32(g.tick + steps)
	g.put(at, item{kind: kind, lifetime: uint16(steps), due: due})
	place, _ := slices.BinarySearchFunc(g.timers, due+1, func(t timer, due int32) int { return cmp.Compare(t.due, due) })
	g.timers = slices.Insert(g.timers, place, timer{due, at})
}

// lift takes the item on a cell away, if it is of the given kind.
func (g *Game) lift(at index, kind ItemKind) {
	if kind == NoItem || g.items[at].kind != kind {
		return
	}
	g.itemCounts[kind]--
	g.items[at] = item{}
	if kind == MineItem {
		g.setBlocked(at, false)
	}
	g.release(at)
}

func (g *Game) expireItems() {
	done := 0
	for ; done < len(g.timers) && int(g.timers[done].due) <= g.tick; done++ {
		t := g.timers[done]
		if it := g.items[t.at]; it.due == t.due {
			g.lift(t.at, it.kind)
			for _, expire := range g.stages.expire {
				expire(g, t.at, it.kind)
			}
		}
	}
	if done > 0 {
		g.timers = slices.Delete(g.timers, 0, done)
	}
}

// take marks a cell as in use. Its counterpart goes with it, since a twin
// enters the one whenever its snake enters the other.
func (g *Game) take(at index) {
	g.taken.add(at)
	g.taken.add(g.layout.counterpart(at))
}

// release frees a cell that something has left, unless more is there.
func (g *Game) release(at index) {
	if !g.twisted {
		g.taken.remove(at)
		return
	}
	if other := g.layout.counterpart(at); !g.holds(at) && (other == at || !g.holds(other)) {
		g.taken.remove(at)
		g.taken.remove(other)
	}
}

func (g *Game) holds(at index) bool {
	return g.segments[at].exists() || g.items[at].kind != NoItem || g.food.has(at) || at == g.star.at
}

func (g *Game) setBlocked(at index, blocked bool) {
	for _, i := range [...]index{at, g.layout.counterpart(at)} {
		if g.blocked.remove(i); blocked {
			g.blocked.add(i)
		}
	}
}

// vacant reports whether a thing that moves can move onto a cell.
func (g *Game) vacant(at index) bool { return g.onFloor(at) && !g.taken.has(at) }

func (g *Game) onFloor(at index) bool { return at != nowhere && g.floor().cells.has(at) }
