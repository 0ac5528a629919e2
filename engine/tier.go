package engine

const (
	applesPerTier    = 10
	tierWarningSteps = 15
)

func (g *Game) announceTier() {
	if g.announced == g.layout.tiers || g.eaten < (g.announced+1)*applesPerTier {
		return
	}
	g.announcedAt[g.announced] = g.tick
	g.announced++
	g.emit(Event{Kind: TierAnnounced})
}

// hardenTier takes the tiers in order, so that a map need only be sound at
// each of its stages and not for every mix of them.
func (g *Game) hardenTier() {
	if g.hardened == g.announced || g.tick-g.announcedAt[g.hardened] < tierWarningSteps {
		return
	}
	// Whatever is off the next stage's floor would be buried, or sealed in.
	stranded := g.taken.hasOutside(g.layout.floors[g.hardened+1].cells)
	if stranded || g.headNear(firstTier+feature(g.hardened)) {
		return
	}
	g.hardened++
	g.emit(Event{Kind: TierHardened})
}

func (g *Game) headNear(tier feature) bool {
	var heads [MaxSnakes]index
	for at, distance := range g.flood.spread(g.layout, g.hardened, nil, g.heads(&heads)) {
		if distance > clearMoves {
			break
		}
		if g.layout.features[at] == tier {
			return true
		}
	}
	return false
}
