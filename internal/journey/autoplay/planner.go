package autoplay

import (
	"slices"

	"github.com/snake/snake/engine"
)

const (
	// player is the snake that a level is played with.
	player = 0
	// triedRoutes is how many routes are rehearsed before playing for time.
	triedRoutes = 8
	// escapeSteps is how far past its target a plan goes.
	escapeSteps = 4
)

// plan holds a heading for each of the next steps.
type plan struct {
	headings []engine.Direction
	// aim is how many of them lead to the target. The rest lead safely away from it.
	aim int
	// eats is set if the target is an apple, after which the board may change.
	eats bool
}

// planner chooses the player's next few moves. It sees the board, but not the
// food to come or what a rival will do.
type planner struct {
	search  *search
	targets *targets
	// loop is the way round a room that is to be filled, or nil.
	loop []engine.Direction
	// rehearsals are copies of the game: one for a route, and one for each step past it.
	rehearsals [escapeSteps + 1]engine.Game
	plan       plan
}

func newPlanner(game *engine.Game) *planner {
	b := newBoard(game)
	p := &planner{search: newSearch(b), targets: newTargets(b)}
	if game.Setup().Goal.Kind == engine.Fill {
		p.loop = findLoop(b, game.Snake(player))
	}
	return p
}

// next returns a plan, which is valid until the next one.
func (p *planner) next(game *engine.Game, starOnly bool) plan {
	if p.loop != nil && p.rehearse(game, p.alongLoop(game)) {
		return p.plan
	}
	p.search.readSnakes(game)
	p.targets.read(game, starOnly)
	tried := 0
	for route := range p.search.routes(game, p.targets) {
		if p.rehearse(game, route) {
			return p.plan
		}
		if tried++; tried == triedRoutes {
			break
		}
		p.search.readSnakes(game) // the rehearsal has read its own
	}
	return p.playForTime(game)
}

// rehearse makes a route the plan, unless it ends in a crash or a trap.
func (p *planner) rehearse(game *engine.Game, route []engine.Direction) bool {
	ahead := &p.rehearsals[0]
	ahead.CopyFrom(game)
	p.plan.headings = p.plan.headings[:0]
	apples := game.Snake(player).Apples
	for len(route) > 0 && (p.loop != nil || ahead.Snake(player).Apples == apples) {
		heading := route[0]
		if ahead.Status(player).Waiting > 0 {
			heading = ahead.Snake(player).Heading
		} else {
			route = route[1:]
		}
		if !try(ahead, heading) {
			return false
		}
		p.plan.headings = append(p.plan.headings, heading)
	}
	p.plan.aim, p.plan.eats = len(p.plan.headings), p.loop == nil && ahead.Snake(player).Apples > apples
	return p.loop != nil || finished(ahead) || p.escape(0, true)
}

// playForTime keeps the snake alive until a route opens.
func (p *planner) playForTime(game *engine.Game) plan {
	p.rehearsals[0].CopyFrom(game)
	p.plan = plan{headings: p.plan.headings[:0], aim: 1}
	if !p.escape(0, true) && !p.escape(0, false) {
		p.plan.headings = append(p.plan.headings, lastResort(game))
	}
	return p.plan
}

// escape adds to the plan the straightest steps that survive from a rehearsal.
func (p *planner) escape(depth int, needsRoom bool) bool {
	game := &p.rehearsals[depth]
	if depth == escapeSteps {
		return !needsRoom || p.search.hasRoom(game)
	}
	for _, heading := range choices(game) {
		ahead := &p.rehearsals[depth+1]
		if ahead.CopyFrom(game); !try(ahead, heading) {
			continue
		}
		p.plan.headings = append(p.plan.headings, heading)
		if p.escape(depth+1, needsRoom) {
			return true
		}
		p.plan.headings = p.plan.headings[:len(p.plan.headings)-1]
	}
	return false
}

// choices returns the headings that the player can take, straight on first.
func choices(game *engine.Game) [3]engine.Direction {
	h := headingNumber(game.Snake(player).Heading)
	return [3]engine.Direction{headings[h], headings[(h+1)%4], headings[(h+3)%4]}
}

func lastResort(game *engine.Game) engine.Direction {
	all := choices(game)
	return all[max(0, slices.IndexFunc(all[:], func(d engine.Direction) bool { return !game.WouldCrash(player, steer(game, d)) }))]
}

// try takes a step in a rehearsal, unless the player would crash or cannot turn so.
func try(game *engine.Game, heading engine.Direction) bool {
	turns := steer(game, heading)
	if game.HeadingAfter(player, turns[player]) != heading || game.WouldCrash(player, turns) {
		return false
	}
	game.Predict(turns)
	return true
}

func steer(game *engine.Game, heading engine.Direction) engine.Turns {
	return engine.Turns{player: game.TurnFor(player, heading)}
}

// finished reports whether a rehearsal, which never ends by itself, has done all that the level asks.
func finished(game *engine.Game) bool {
	if game.Setup().Goal.Burrow != nil {
		item, _ := game.Item(game.Snake(player).Head)
		return item.Kind == engine.OpenBurrowItem
	}
	progress := game.Progress()
	return progress.Needed > 0 && progress.Done == progress.Needed
}
