package engine

var keys = hooks{wish: wishLock, complete: layKey, peril: fatal(LockItem, HitLock), touch: takeKey}

func wishLock(a apple) apple {
	a.kind = LockItem
	return a
}

// layKey gives a pair of locks one key.
func layKey(g *Game, a *apple) bool {
	if a.kind != LockItem {
		return true
	}
	if other := g.appleAt(g.exitOf(a)); other != a {
		a.aid = other.aid
		return true
	}
	if a.aid = g.findSite(site{}); a.aid != nowhere {
		g.put(a.aid, item{kind: KeyItem, detail: a.number})
	}
	return a.aid != nowhere
}

func takeKey(g *Game, n int, m move) {
	if m.found != KeyItem {
		return
	}
	g.pickUp(n, m)
	for i := range g.appleCount {
		if a := &g.apples[i]; a.aid == m.to {
			a.kind, a.aid = AppleItem, nowhere
			g.setBlocked(a.at, a.blocks())
			g.report(Opened, n, a.at, LockItem)
		}
	}
}
