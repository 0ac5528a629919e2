package fill

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/dice"
)

var P = map[string]*int{}

func par(n string, v int) *int { P[n] = &v; return &v }

var (
	pBudget  = par("budget", 100)
	pMean    = par("mean", 32)
	pEdge    = par("edge", 0)
	pGrace   = par("grace", 8)
	pSlack   = par("slack", 40)
	pRestart = par("restart", 8)
	pNoise   = par("noise", 16)
	pTurn    = par("turn", 0)
)

// Luck is tuning scaffolding.
var Luck int

// Pilot plans a route to each apple and follows it.
type Pilot struct {
	size    engine.Size
	streets []junction
	dice    dice.Dice

	head          cell
	length        int32
	apples        []cell
	isApple       []bool
	base, opens   []int32
	pbase, popens []int32
	body          []cell
	dist          []int32
	seen          []int32
	queue         []cell
	hint          []uint8

	best, try  []cell
	next, tick int
	soonest    int32
	expect     int
}

// NewPilot returns a pilot for game.
func NewPilot(game *engine.Game) *Pilot {
	n := game.Size().Area()
	return &Pilot{size: game.Size(), streets: layStreets(game), dice: dice.New(0),
		isApple: make([]bool, n), base: make([]int32, n), opens: make([]int32, n),
		pbase: make([]int32, n/2), popens: make([]int32, n/2), dist: make([]int32, n), seen: make([]int32, n), hint: make([]uint8, n), queue: make([]cell, n+2)}
}

// Turn returns the next direction.
func (p *Pilot) Turn(game *engine.Game, _ int) engine.Direction {
	if game.Over() {
		return engine.Straight
	}
	head := cell(p.size.Index(game.Snake(0).Head))
	if p.next+1 >= len(p.best) || p.best[p.next] != head {
		p.plan(game)
		p.next = 0
	}
	p.next++
	j := &p.streets[head]
	if j.to[round] == p.best[p.next] {
		return j.headings[round]
	}
	return j.headings[across]
}

func (p *Pilot) plan(game *engine.Game) {
	clear(p.base)
	clear(p.pbase)
	clear(p.isApple)
	p.length = int32(game.Snake(0).Length)
	p.body = append(p.body[:0], make([]cell, p.length)...)
	left := p.length
	for c := range game.Body(0) {
		at := cell(p.size.Index(c))
		p.base[at] = left
		p.body[left-1] = at
		for _, v := range p.streets[at].pivots {
			p.pbase[v] = max(p.pbase[v], left)
		}
		left--
	}
	p.head = p.body[p.length-1]
	p.apples = p.apples[:0]
	for c := range game.Apples() {
		at := cell(p.size.Index(c))
		p.apples = append(p.apples, at)
		p.isApple[at] = true
	}
	copy(p.opens, p.base)
	total := p.survey(p.body, 0)
	p.soonest = 1 << 30
	for _, a := range p.apples {
		p.soonest = min(p.soonest, p.seen[a])
	}
	Luck += int(p.soonest)*16 - total*16/(len(p.streets)-int(p.length))

	// sure route
	p.try = append(p.try[:0], p.head)
	for at, t := p.head, int32(1); !p.isApple[at]; t++ {
		to := p.streets[at].to
		at = to[0]
		if p.opens[to[1]] < p.opens[at] {
			at = to[1]
		}
		p.opens[at] = t + p.length
		p.try = append(p.try, at)
	}
	bestCost := p.cost(p.try, 1<<30)
	p.best, p.try = p.try, p.best
	clear(p.hint)
	budget := *pBudget
	for n := range budget {
		cut := -1
		restart := n < budget / *pRestart
		if restart || n%16 == 0 {
			if n%4 == 0 {
				p.guide(p.soonest + int32(p.dice.Below(1+min(n*4, *pSlack))))
			}
		}
		if !restart {
			cut = p.dice.Below(len(p.best) - 1)
		}
		if !p.roll(cut, int32(bestCost/16)) {
			continue
		}
		if c := p.cost(p.try, bestCost); c <= bestCost {
			bestCost = c
			p.best, p.try = p.try, p.best
			clear(p.hint)
			for i, at := range p.best[:len(p.best)-1] {
				p.hint[at] = 1
				if p.streets[at].to[0] != p.best[i+1] {
					p.hint[at] = 2
				}
			}
		}
	}
}

func (p *Pilot) guide(deadline int32) {
	for i := range p.dist {
		p.dist[i] = 1 << 20
	}
	q := append(p.queue[:0], p.apples...)
	for _, a := range q {
		p.dist[a] = 0
	}
	for n := 0; n < len(q); n++ {
		d := p.dist[q[n]] + 1
		for _, f := range p.streets[q[n]].from {
			if p.dist[f] == 1<<20 && p.base[f] <= max(deadline-d, 0) {
				p.dist[f] = d
				q = append(q, f)
			}
		}
	}
}

func (p *Pilot) roll(cut int, limit int32) bool {
	copy(p.opens, p.base)
	copy(p.popens, p.pbase)
	p.try = append(p.try[:0], p.head)
	at := p.head
	grace := int32(p.dice.Below(*pGrace + 1))
	flip := cut >= 0
	useHint := flip && p.dice.OneIn(2)
	for t := int32(1); !p.isApple[at]; t++ {
		if t > limit {
			return false
		}
		j := &p.streets[at]
		var next cell
		switch {
		case int(t) <= cut:
			next = p.best[t]
		case p.opens[j.to[0]] > t:
			next = j.to[1]
		case p.opens[j.to[1]] > t || j.to[0] == j.to[1]:
			next = j.to[0]
		default:
			horizon := max(t+min(p.dist[j.to[0]], p.dist[j.to[1]], 100), p.soonest) + grace
			l0 := p.popens[p.streets[j.to[0]].pivots[1]]
			l1 := p.popens[p.streets[j.to[1]].pivots[0]]
			w := 0
			switch {
			case flip:
				if int(t) >= len(p.best) {
					return false
				}
				if p.best[t] == j.to[0] {
					w = 1
				}
				if [2]int32{l0, l1}[w] <= horizon || p.dice.OneIn(4) {
					flip = false
				} else {
					w = 1 - w
				}
			case max(l0, l1) > horizon:
				if l1 < l0 {
					w = 1
				}
			case useHint && p.hint[at] != 0:
				w = int(p.hint[at] - 1)
			case p.dist[j.to[0]] == p.dist[j.to[1]] || p.dice.OneIn(*pNoise):
				w = p.dice.Below(2)
			case p.dist[j.to[1]] < p.dist[j.to[0]]:
				w = 1
			}
			next = j.to[w]
		}
		at = next
		p.opens[at] = t + p.length
		pv := p.streets[at].pivots
		p.popens[pv[0]], p.popens[pv[1]] = t+p.length, t+p.length
		p.try = append(p.try, at)
	}
	return !flip
}

// cost wants opens as after the route.
func (p *Pilot) cost(route []cell, bound int) int {
	steps := len(route) - 1
	free := len(p.streets) - int(p.length) - 1
	if free == 0 {
		return steps * 16
	}
	p.body = append(p.body[:p.length], route[1:]...)
	body := p.body[steps-1:]
	total := p.survey(body, int32(steps-1))
	edges := 0
	if *pEdge != 0 {
		for _, at := range body {
			j := &p.streets[at]
			if p.opens[j.to[0]] < int32(steps) || p.opens[j.to[1]] < int32(steps) {
				edges++
			}
		}
	}
	return steps*16 + *pMean*total/free + *pEdge*edges
}

// survey sums the arrival times at free cells; body[i] opens at now+i+1.
func (p *Pilot) survey(body []cell, now int32) int {
	const unseen, waiting = 0, -1
	clear(p.seen)
	q := p.queue
	q[0] = body[len(body)-1]
	lo, hi := 0, 1
	left, total := len(p.streets)-len(body), 0
	for t := int32(1); left > 0; t++ {
		end := hi
		for ; lo < end; lo++ {
			for _, to := range p.streets[q[lo]].to {
				if p.seen[to] > 0 {
					continue
				}
				o := p.opens[to] - now
				if o > t {
					p.seen[to] = waiting
					continue
				}
				p.seen[to] = t
				q[hi] = to
				hi++
				if o <= 0 {
					left--
					total += int(t)
				}
			}
		}
		if int(t) <= len(body) {
			if c := body[t-1]; p.seen[c] == waiting {
				p.seen[c] = t
				q[hi] = c
				hi++
			}
		} else if lo == hi {
			break
		}
	}
	return total
}
