package engine

import (
	"slices"
	"strings"
)

// Stage sets up the position that a picture shows, in the marks of
// enginetest.Draw. Digits are the walls of tiers that are not yet announced,
// and portals pair up in row order. eaten is the count of apples so far.
//
// In row order, the apples of [Warp] pair up, those of [Order] take their turns,
// and keys and marks belong to locks and crates. Apples drift down to the
// right, and have a bar on their left under [Shields].
func Stage(rules Rules, picture string, eaten int) (*Game, error) {
	rows := strings.Fields(picture)
	marks := strings.Join(rows, "")
	g, err := emptyGame(&Setup{Rules: rules, Map: stagedMap(Size{len(rows[0]), len(rows)}, marks)})
	if err != nil {
		return nil, err
	}
	g.eaten = eaten
	if g.has(Mirror) {
		g.layout.reflect()
	}
	for i, mark := range marks {
		if mark >= 'A' && mark < 'A'+MaxSnakes {
			g.stageSnake(int(mark-'A'), index(i), marks)
		}
	}
	if g.playerCount = g.bodyCount; g.has(Mirror) {
		g.playerCount, g.bodies[1].player = 1, 0
	}
	g.setup.Rules.Snakes = g.playerCount
	for _, b := range g.bodies[:g.playerCount] {
		g.setup.Map.Starts = append(g.setup.Map.Starts, Start{g.layout.cell(b.head), b.heading})
	}
	g.stageItems(marks)
	g.begin()
	return g, nil
}

func (g *Game) stageItems(marks string) {
	for i, mark := range marks {
		if kind, ok := map[rune]ItemKind{'@': AppleItem, 'o': AppleItem, 'L': LockItem, 'x': CrateItem}[mark]; ok {
			g.stageApple(apple{at: index(i), kind: kind, later: mark == 'o'})
		}
	}
	aided := 0
	for i, mark := range marks {
		switch at, kind := index(i), ItemKind(max(strings.IndexRune(" @*=Lkx_tm S  %&$,", mark), 0)); kind {
		case NoItem, AppleItem, LockItem, CrateItem:
			if d := strings.IndexRune(" nesw", mark); d > 0 {
				g.put(at, item{kind: ArrowItem, detail: uint8(maxArrows-1)<<arrowHeadingBits | uint8(d)})
			}
		case StarItem:
			g.star = star{at, StagedStarSteps, StagedStarSteps}
			g.take(at)
		case KeyItem, MarkItem:
			g.apples[aided].aid = at
			g.put(at, item{kind: kind, detail: g.apples[aided].number})
			aided++
		default:
			g.put(at, item{kind: kind})
			g.setBlocked(at, kind == BrickItem || kind == MineItem)
		}
	}
}

func (g *Game) stageApple(a apple) {
	if a.paired = g.has(Warp); !a.paired || g.appleCount%2 == 0 {
		g.portions++
	}
	a.number = uint8(g.portions)
	if g.has(Drift) {
		a.dx, a.dy = 1, 1
	}
	if g.has(Shields) {
		a.barred, a.bars = true, sideOf(Left)
	}
	g.addApple(a)
}

// stageSnake follows the arrows back from the head, and lays the body from there.
func (g *Game) stageSnake(n int, head index, marks string) {
	tail, headings := head, []Direction{}
	for grew := true; grew; {
		grew = false
		for _, d := range Directions() {
			if behind := g.layout.next(tail, d.Opposite()); behind != nowhere && marks[behind] == " ^>v<"[d] {
				tail, headings, grew = behind, append(headings, d), true
				break
			}
		}
	}
	b := &g.bodies[n]
	*b = body{tail: tail, heading: headings[len(headings)-1], player: uint8(n)}
	g.occupy(n, tail)
	for _, b.heading = range slices.Backward(headings) {
		g.advanceHead(n, g.layout.next(b.head, b.heading))
	}
	g.players[n].apples = b.length - StartLength
	g.players[n].score = g.players[n].apples * g.setup.Rules.Mode.applePoints()
	g.bodyCount++
}

// StagedStarSteps is how long the star of a picture lasts.
const StagedStarSteps = 3

func stagedMap(size Size, marks string) Map {
	m := Map{Size: size}
	var ends []Cell
	for i, mark := range marks {
		switch c := size.Cell(i); mark {
		case '#':
			m.Walls = append(m.Walls, c)
		case '1', '2', '3', '4':
			for len(m.Tiers) <= int(mark-'1') {
				m.Tiers = append(m.Tiers, nil)
			}
			m.Tiers[mark-'1'] = append(m.Tiers[mark-'1'], c)
		case 'O':
			if ends = append(ends, c); len(ends) == 2 {
				m.Portals, ends = append(m.Portals, Portal{ends[0], ends[1]}), nil
			}
		}
	}
	return m
}

// SkipTo moves the counts of steps and turns on, to bring a limit near.
func (g *Game) SkipTo(tick, turns int) { g.tick, g.lastMeal, g.turns = tick, tick, turns }

// Draws returns the food generator's first results below n.
func Draws(seed uint64, n, count int) []int {
	r, draws := newRNG(seed), make([]int, count)
	for i := range draws {
		draws[i] = r.below(n)
	}
	return draws
}

// Audit names a fault in what a game keeps only to be quick, or returns "".
func (g *Game) Audit() string {
	var counts [len(itemNames)]int16
	blocks := func(at index) bool {
		a, kind := g.appleAt(at), g.kindAt(at)
		return a != nil && a.blocks() || kind == BrickItem || kind == MineItem
	}
	for at := range index(len(g.items)) {
		other := g.layout.counterpart(at)
		switch counts[g.items[at].kind]++; {
		case g.taken.has(at) != (g.holds(at) || g.holds(other)):
			return "taken is wrong at " + g.layout.cell(at).String()
		case g.food.has(at) != slices.ContainsFunc(g.apples[:g.appleCount], func(a apple) bool { return a.at == at }):
			return "food is wrong at " + g.layout.cell(at).String()
		case g.blocked.has(at) != (blocks(at) || blocks(other)):
			return "blocked is wrong at " + g.layout.cell(at).String()
		case g.items[at].kind != NoItem && g.kindAt(at) != g.items[at].kind:
			return "food hides an item at " + g.layout.cell(at).String()
		}
	}
	portions := map[uint8]bool{}
	for n, a := range g.apples[:g.appleCount] {
		if portions[a.number] = true; n > 0 && a.at <= g.apples[n-1].at {
			return "the apples are out of order"
		}
	}
	if counts[NoItem] = 0; counts != g.itemCounts || len(portions) != g.portions {
		return "a count is wrong"
	}
	return ""
}

// SetEffort sets what the game has left to spend on searching.
func (g *Game) SetEffort(effort int) { g.effort = effort }

// KeptEffort is where a long game's effort settles, once it is spent on timing stars.
const KeptEffort = keptEffort

// Effort returns what the game has left to spend on searching.
func (g *Game) Effort() int { return g.effort }

// Light returns how many cells the first snake's head lights.
func (g *Game) Light() int { return g.light(&g.players[0]) }

// These let tests pick the twists that can be played.
var (
	GoalClashes    = GoalKind.clashes
	ValidateTwists = Twists.validate
)
