package engine

import (
	"iter"
	"math/bits"
	"slices"
)

// apple is an apple in any of its forms. One of them, or a pair, is a portion.
type apple struct {
	at, from index
	// aid is the cell of its key or its mark, while it is a lock or a crate.
	aid index
	// kind is AppleItem, LockItem or CrateItem.
	kind ItemKind
	// number is that of its portion, from 1.
	number                uint8
	paired, barred, later bool
	bars                  Sides
	dx, dy                int8
}

func (a *apple) shownAs() ItemKind {
	if a.later && a.kind == AppleItem {
		return LaterAppleItem
	}
	return a.kind
}

// blocks reports whether a snake must go round it, from some side at least.
func (a *apple) blocks() bool { return a.kind == LockItem || a.later || a.barred }

// Apples yields, in row order, the cells of the apples that can be eaten now.
// [Game.Items] also has those that are locked, packed or out of turn.
func (g *Game) Apples() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for n := range g.appleCount {
			if a := &g.apples[n]; a.shownAs() == AppleItem && !yield(g.layout.cell(a.at)) {
				return
			}
		}
	}
}

func (g *Game) appleAt(at index) *apple {
	if g.twisted && !g.food.has(at) {
		return nil
	}
	for n := range g.apples[:g.appleCount] {
		if g.apples[n].at == at {
			return &g.apples[n]
		}
	}
	return nil
}

func (g *Game) eat(n int, m *move) {
	p, cell := g.playerOf(n), g.layout.cell(m.entered)
	switch m.found {
	case AppleItem:
		g.removePortion(g.appleAt(m.entered).number)
		p.apples++
		g.takeSplit()
		g.eaten++
		g.lastMeal, p.fedAt = g.tick, g.tick
		g.award(n, g.setup.Rules.Mode.applePoints(), Event{Kind: AteApple, Cell: cell})
	case StarItem:
		p.stars++
		g.lastMeal = g.tick
		g.removeStar()
		g.award(n, starPoints, Event{Kind: AteStar, Cell: cell})
	}
}

func (g *Game) topUpApples() {
	wanted := g.setup.Rules.Apples
	if g.stages.portions != nil {
		wanted = g.stages.portions(g)
	}
	for g.portions < wanted {
		if !g.serve() {
			return
		}
	}
}

// serve lays a portion as the twists wish it, or failing that a plain apple.
func (g *Game) serve() bool {
	plain := apple{kind: AppleItem, number: g.spareNumber()}
	wished := plain
	for _, wish := range g.stages.wish {
		wished = wish(wished)
	}
	if wished != plain && g.serveAsWished(wished) {
		return true
	}
	if wished.later {
		return false
	}
	if plain.at = g.drawFreeCell(); plain.at == nowhere {
		plain.at = g.makeRoom()
	}
	if plain.at == nowhere {
		return false
	}
	g.portions++
	g.complete(g.addApple(plain))
	return true
}

func (g *Game) serveAsWished(a apple) bool {
	want := site{clear: a.blocks() || a.kind == CrateItem, blocks: a.blocks(), roomy: a.paired || a.kind == CrateItem}
	g.portions++
	lay := func() bool {
		a.at = g.findSite(want)
		return a.at != nowhere && g.complete(g.addApple(a))
	}
	if lay() && (!a.paired || lay()) {
		return true
	}
	g.removePortion(a.number)
	return false
}

func (g *Game) complete(a *apple) bool {
	for _, complete := range g.stages.complete {
		if !complete(g, a) {
			return false
		}
	}
	return true
}

func (g *Game) spareNumber() uint8 {
	used := uint64(1)
	for n := range g.appleCount {
		used |= 1 << g.apples[n].number
	}
	return uint8(bits.TrailingZeros64(^used))
}

// makeRoom frees a cell of a full board: the star's, or if there is nothing
// else to eat, that of any item but a brick or a goal's.
func (g *Game) makeRoom() index {
	if at := g.star.at; g.onFloor(at) {
		g.expireStar()
		return at
	}
	if !g.twisted || g.portions > 0 {
		return nowhere
	}
	for at := range g.floor().cells.all() {
		if kind := g.items[at].kind; kind != NoItem && kind != BrickItem && !kind.ofGoal() && !g.segments[at].exists() {
			other := g.layout.counterpart(at)
			g.lift(at, kind)
			if kind := g.items[other].kind; !kind.ofGoal() {
				g.lift(other, kind)
			}
			return at
		}
	}
	return nowhere
}

// addApple returns the apple in its place in the list, until the list changes.
func (g *Game) addApple(a apple) *apple {
	a.from, a.aid = a.at, nowhere
	n := g.appleCount
	for ; n > 0 && g.apples[n-1].at > a.at; n-- {
		g.apples[n] = g.apples[n-1]
	}
	g.apples[n] = a
	g.appleCount++
	if g.take(a.at); g.twisted {
		g.food.add(a.at)
		g.setBlocked(a.at, a.blocks())
	}
	return &g.apples[n]
}

// removePortion takes a portion off the board, with its key or its mark.
func (g *Game) removePortion(number uint8) {
	g.portions--
	for n := g.appleCount - 1; n >= 0; n-- {
		a := g.apples[n]
		if a.number != number {
			continue
		}
		g.appleCount = len(slices.Delete(g.apples[:g.appleCount], n, n+1))
		if g.twisted {
			g.food.remove(a.at)
			g.setBlocked(a.at, false)
		}
		if g.release(a.at); a.aid != nowhere {
			g.lift(a.aid, g.items[a.aid].kind)
		}
	}
}

// moveApple leaves the list out of order, until sortApples.
func (g *Game) moveApple(a *apple, to index) {
	a.from, a.at = a.at, to
	g.food.remove(a.from)
	g.food.add(to)
	g.release(a.from)
	g.take(to)
}

func (g *Game) sortApples() {
	for n := 1; n < g.appleCount; n++ {
		for i := n; i > 0 && g.apples[i-1].at > g.apples[i].at; i-- {
			g.apples[i-1], g.apples[i] = g.apples[i], g.apples[i-1]
		}
	}
}

// roams reports whether an apple is free to drift or to be drawn in this step.
func (g *Game) roams(a *apple) bool { return a.shownAs() == AppleItem && a.from == a.at }

// suits reports whether a roaming apple can move onto a cell.
func (g *Game) suits(a *apple, at index) bool {
	if !g.vacant(at) {
		return false
	}
	return !a.paired || !slices.ContainsFunc(g.layout.exits[at][:], func(side index) bool { return !g.onFloor(side) || g.blocked.has(side) })
}

// drawFreeCell picks uniformly among the free floor cells, or returns nowhere.
func (g *Game) drawFreeCell() index {
	cells := g.floor().cells
	free := cells.countWithout(g.taken)
	if free == 0 {
		return nowhere
	}
	return cells.nthWithout(g.taken, g.draw(free))
}

func (g *Game) floor() *floor { return &g.layout.floors[g.announced] }
