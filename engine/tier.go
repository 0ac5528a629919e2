package engine

import "slices"

const (
	applesPerTier    = 10
	tierWarningSteps = 15
	tierSafeMoves    = 3
)

func (g *Game) announceTier() {
	if g.announced == len(g.layout.tiers) || g.eaten < (g.announced+1)*applesPerTier {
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
	if slices.ContainsFunc(g.layout.tiers[g.hardened], g.taken.has) || g.headNear(firstTier+feature(g.hardened)) {
		return
	}
	g.hardened++
	g.emit(Event{Kind: TierHardened})
}

func (g *Game) headNear(tier feature) bool {
	var heads [MaxSnakes]index
	for at, distance := range g.flood.spread(g.layout, g.hardened, g.heads(&heads)) {
		if distance > tierSafeMoves {
			break
		}
		if g.layout.features[at] == tier {
			return true
		}
	}
	return false
}
