package engine

import "slices"

const (
	cellsPerMine = 25
	fuseSteps    = 3
)

var mines = hooks{peril: fatal(MineItem, HitMine), aim: foreseeBlast, touch: lightFuses, expire: explode, restock: plantMines}

func plantMines(g *Game) {
	for range g.eaten - g.eatenBefore {
		if int(g.itemCounts[MineItem]) < g.Size().Area()/cellsPerMine {
			g.plant(MineItem)
		}
	}
}

func lightFuses(g *Game, n int, m move) {
	if g.itemCounts[MineItem] == 0 {
		return
	}
	for _, at := range g.layout.around(m.to) {
		if at != nowhere && g.items[at].kind == MineItem && g.items[at].due == 0 {
			g.putFor(at, MineItem, fuseSteps)
			g.report(FuseLit, n, at, MineItem)
		}
	}
}

func foreseeBlast(g *Game, m move) move {
	for _, t := range g.timers {
		if int(t.due) > g.tick+1 {
			break
		}
		if it := g.items[t.at]; it.kind == MineItem && it.due == t.due {
			if area := g.layout.around(t.at); slices.Contains(area[:], m.to) || slices.Contains(area[:], g.layout.counterpart(m.to)) {
				m.doom = HitMine
			}
		}
	}
	return m
}

func explode(g *Game, at index, kind ItemKind) {
	if kind != MineItem {
		return
	}
	g.emit(Event{Kind: Exploded, Cell: g.layout.cell(at), Item: MineItem})
	area := g.layout.around(at)
	for n, b := range g.bodies[:g.bodyCount] {
		if slices.Contains(area[:], b.head) {
			g.kill(n, HitMine, b.head)
		}
	}
}
