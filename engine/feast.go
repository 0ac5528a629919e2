package engine

import "slices"

// Match is how a game between snakes is won.
type Match uint8

const (
	// LastAlive is won by the last snake left.
	LastAlive Match = iota
	// Feast is won on points after [FeastMillis], and a snake that crashes comes back.
	Feast
)

var matchNames = []string{"last-alive", "feast"}

func parseMatch(text string) (Match, error) { return parseName[Match]("match", matchNames, text) }

// String returns "last-alive" or "feast".
func (m Match) String() string { return nameOf(matchNames, m) }

// FeastMillis is the [Game.ElapsedMillis] at which a [Feast] ends.
const FeastMillis = 90_000

const morselSteps = 50

var feast = hooks{begin: spareStarts, touch: eatMorsel, advance: bringBack, end: endOnTime, leave: fallApart}

// spareStarts keeps lasting dangers off the places where snakes come back.
func spareStarts(g *Game) {
	l := g.layout
	l.lasting = slices.Clone(l.lasting)
	for _, start := range g.starts() {
		var buffer laneBuffer
		lane, _ := l.lane(l.index(start.Head), start.Heading, &buffer)
		for _, at := range lane {
			l.lasting.remove(at)
		}
	}
}

func (g *Game) starts() []Start { return g.setup.Map.Starts[:g.playerCount] }

func eatMorsel(g *Game, n int, m move) {
	if m.found == MorselItem {
		g.lift(m.to, MorselItem)
		g.award(n, g.setup.Rules.Mode.applePoints(), Event{Kind: Took, Cell: g.layout.cell(m.to), Item: MorselItem})
	}
}

// fallApart leaves a morsel on every second cell, from the head.
func fallApart(g *Game, n int) {
	skip := false
	for at := range g.cellsOf(&g.bodies[n]) {
		if kind := g.items[at].kind; !skip && kind != MarkItem && !kind.ofGoal() {
			g.putFor(at, MorselItem, morselSteps)
		}
		skip = !skip
	}
	p := &g.players[n]
	*p = player{
		cause: p.cause, crash: p.crash, spins: p.spins + 1, apples: p.apples, stars: p.stars, score: p.score,
		comeback: comeback{crashedAt: g.elapsedMillis},
	}
}

// endOnTime leaves a tie for the most points as a draw.
func endOnTime(g *Game) {
	if g.elapsedMillis < FeastMillis {
		return
	}
	g.end(TimeUp)
	g.letBestWin(TimeUp, func(n int) int { return g.players[n].score })
}
