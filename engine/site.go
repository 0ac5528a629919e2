package engine

const (
	// clearMoves is how far from every head a danger must arrive, at the least.
	clearMoves = 3
	// siteTries is how many cells, spread over the board, are tried for one item.
	siteTries = 24
	// detourCells is how many cells are searched for the way round a block.
	detourCells = 64
	// ampleRoom is how many free cells a roomy site would best have on each side.
	ampleRoom = 2

	// Searching is paid for, about one unit a cell, from an allowance that each
	// body adds to in each step. That keeps a crafted game from costing its
	// verifier more on average. Only what is above keptEffort may go on timing
	// stars and pickups, which on a large board takes most.
	effortPerStep = 24
	maxEffort     = 1 << 17
	keptEffort    = maxEffort / 2
)

// site is what an item asks of its cell, beyond being free floor.
type site struct {
	// clear is far from every head, and never to be walled in by a tier.
	clear bool
	// blocks is safe to block.
	blocks bool
	// roomy has free floor on every side.
	roomy bool
}

// findSite picks a cell with one draw, or returns nowhere.
func (g *Game) findSite(want site) index {
	if g.effort <= 0 {
		return nowhere
	}
	cells := g.floor().cells
	if want.clear {
		cells = g.clearCells()
	}
	scan := 1 + len(cells)/4
	g.effort -= scan
	free := cells.countWithout(g.taken)
	if free == 0 {
		return nowhere
	}
	first, tries, cramped := g.draw(free), min(free, siteTries), nowhere
	for try := range tries {
		g.effort -= scan
		at, room := cells.nthWithout(g.taken, (first+try*free/tries)%free), ampleRoom
		if want.roomy {
			room = g.room(at)
		}
		switch {
		case room == 0, room < ampleRoom && cramped != nowhere, want.blocks && !g.safeToBlock(at):
		case room == ampleRoom:
			return at
		default:
			cramped = at
		}
	}
	return cramped
}

// clearCells returns the cells on which a danger may arrive, if they are free.
func (g *Game) clearCells() bitset {
	if g.clearKnown {
		return g.clear
	}
	g.clearKnown = true
	copy(g.clear, g.layout.lasting)
	var heads [MaxSnakes]index
	for at, distance := range g.flood.spread(g.layout, g.hardened, nil, g.heads(&heads)) {
		if distance > clearMoves {
			break
		}
		g.clear.remove(at)
		g.effort--
	}
	return g.clear
}

// room returns how far, up to ampleRoom, one can go from a cell in every direction.
func (g *Game) room(at index) int {
	room := ampleRoom
	for _, d := range Directions() {
		next := at
		for moves := range room {
			if next = g.layout.next(next, d); !g.vacant(next) || next == at {
				room = moves
				break
			}
		}
	}
	return room
}

// safeToBlock reports whether closing a cell seals off no floor and makes no
// dead end, now or under any tier to come. It looks only nearby, and so says no
// where the way round is long. It also keeps blocks apart, and away from food.
func (g *Game) safeToBlock(at index) bool {
	g.effort -= 4
	g.setBlocked(at, true)
	var buffer [4]index
	sides, ok := g.openSides(at, &buffer)
	ok = ok && !g.blockAround(at) && g.joined(sides)
	g.setBlocked(at, false)
	return ok
}

func (g *Game) blockAround(at index) bool {
	for _, near := range g.layout.around(at) {
		if near != nowhere && near != at && g.blocked.has(near) {
			return true
		}
	}
	return false
}

// openSides lists the floor beside a blocked cell, and reports whether all of
// it is left with a way in and a way out.
func (g *Game) openSides(at index, buffer *[4]index) ([]index, bool) {
	sides := buffer[:0]
	for _, side := range g.layout.exits[at] {
		if !g.layout.open(side, g.hardened) {
			continue
		}
		if !g.staysOpen(side) || g.deadEnd(side) || g.food.has(side) {
			return nil, false
		}
		sides = append(sides, side)
	}
	return sides, len(sides) > 1
}

func (g *Game) staysOpen(at index) bool { return g.layout.open(at, MaxTiers) && !g.blocked.has(at) }

func (g *Game) deadEnd(at index) bool {
	way := nowhere
	for _, next := range g.layout.exits[at] {
		if next == at || !g.staysOpen(next) {
			continue
		}
		if way != nowhere && way != next {
			return false
		}
		way = next
	}
	return true
}

// joined reports whether a short search from one of the cells finds them all.
func (g *Game) joined(cells []index) bool {
	searched := 0
	for range g.flood.spread(g.layout, MaxTiers, g.blocked, cells[:1]) {
		for g.effort--; len(cells) > 0 && g.flood.seen.has(cells[0]); {
			cells = cells[1:]
		}
		if searched++; len(cells) == 0 || searched == detourCells {
			break
		}
	}
	return len(cells) == 0
}

// plant lays a lasting danger on a clear cell that is safe to block, if there is one.
func (g *Game) plant(kind ItemKind) index {
	at := g.findSite(site{clear: true, blocks: true})
	if at != nowhere {
		g.put(at, item{kind: kind})
		g.setBlocked(at, true)
		g.emit(Event{Kind: Appeared, Cell: g.layout.cell(at), Item: kind})
	}
	return at
}
