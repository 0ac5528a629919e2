package engine_test

import (
	"fmt"
	"slices"

	"github.com/snake/snake/engine"
)

// Each check returns what is wrong with a step, or "".
type stepCheck func(before, after *engine.Game, turns engine.Turns) string

var stepChecks = []stepCheck{
	func(_, after *engine.Game, _ engine.Turns) string { return after.Audit() },
	nothingOverlaps, nothingKillsUnseen, dangersArriveClear, thereIsSomethingToEat,
}

func headsOf(game *engine.Game) (heads []engine.Cell) {
	for n := range game.Bodies() {
		if s := game.Snake(n); s.Cause == engine.Playing {
			heads = append(heads, s.Head)
		}
	}
	return heads
}

func isFloor(game *engine.Game, c engine.Cell) bool {
	return game.Ground(c) == engine.FloorGround || game.Ground(c) == engine.ComingGround
}

func nothingOverlaps(_, game *engine.Game, _ engine.Turns) string {
	used := make([]bool, game.Size().Area())
	for n := range game.Bodies() {
		s, body := game.Snake(n), slices.Collect(game.Body(n))
		if len(body) == 0 && s.Cause != engine.Playing {
			continue
		}
		if len(body) != s.Length || s.Length < 2 || body[0] != s.Head || body[len(body)-1] != s.Tail {
			return fmt.Sprintf("snake %d is %+v, with the body %v", n, s, body)
		}
		for i, c := range body {
			if used[game.Size().Index(c)] || !isFloor(game, c) || !joinedUp(game, n, c, body[:i]) {
				return fmt.Sprintf("snake %d is broken, or overlaps, at %v", n, c)
			}
			used[game.Size().Index(c)] = true
		}
	}
	flat := []engine.ItemKind{engine.ArrowItem, engine.MarkItem, engine.ClayItem}
	for item := range game.Items() {
		under := used[game.Size().Index(item.Cell)]
		if found, _ := game.Item(item.Cell); found != item || !isFloor(game, item.Cell) ||
			under && !slices.Contains(flat, item.Kind) || !under && item.Kind == engine.ClayItem {
			return fmt.Sprintf("%+v is misplaced", item)
		}
	}
	return ""
}

// joinedUp reports whether the segment on c leads to the last of the cells in front of it.
func joinedUp(game *engine.Game, n int, c engine.Cell, front []engine.Cell) bool {
	segment, _ := game.Segment(c)
	ahead, ok := game.Ahead(c)
	if len(front) == 0 {
		return !ok && segment.Out == engine.Straight && int(segment.Snake) == n
	}
	next, _ := game.Next(c, segment.Out)
	onward, _ := game.Segment(ahead)
	return ahead == front[len(front)-1] && int(segment.Snake) == n && onward.In == segment.Out &&
		onward.WarpIn == segment.WarpOut && (next == ahead) != segment.WarpOut
}

var killers = map[engine.Cause][]engine.ItemKind{
	engine.HitBrick: {engine.BrickItem}, engine.HitLock: {engine.LockItem}, engine.HitStone: {engine.StoneItem, engine.ClayItem},
	engine.HitBar: {engine.AppleItem}, engine.HitArrow: {engine.ArrowItem}, engine.HitLaterApple: {engine.LaterAppleItem},
}

func nothingKillsUnseen(before, after *engine.Game, turns engine.Turns) string {
	// The end of a Feast replaces the causes.
	if after.Over() && after.Rules().Match == engine.Feast {
		return ""
	}
	for n := range after.Rules().Snakes {
		cause, site := after.Snake(n).Cause, after.Status(n).Crash
		crashed, foreseen := before.Snake(n).Alive() && cause.IsCrash(), before.WouldCrash(n, turns)
		item, _ := before.Item(site)
		switch {
		case crashed && cause == engine.Starved && before.Status(n).Meter == 0:
		case after.Rules().Twists.Has(engine.Zen):
			if crashed || foreseen != after.Status(n).Stopped {
				return "zen did not stop the snake"
			}
		case crashed != foreseen:
			return fmt.Sprintf("WouldCrash did not foresee snake %d: %+v", n, after.Snake(n))
		case crashed && (!before.Lit(site) || killers[cause] != nil && !slices.Contains(killers[cause], item.Kind)):
			return fmt.Sprintf("snake %d died unwarned: %v at %v", n, cause, site)
		}
	}
	return ""
}

func blocks(item engine.Item) bool {
	lasting := []engine.ItemKind{engine.BrickItem, engine.LockItem, engine.MineItem, engine.LaterAppleItem}
	return slices.Contains(lasting, item.Kind) || item.Bars != 0
}

func dangersArriveClear(before, after *engine.Game, _ engine.Turns) string {
	for item := range after.Items() {
		switch was, _ := before.Item(item.Cell); {
		case item.Kind == engine.StoneItem && was.Kind != engine.StoneItem && was.Kind != engine.ClayItem:
			return fmt.Sprintf("the stone at %v was never clay", item.Cell)
		case blocks(item) && !blocks(was), item.Kind == engine.ToadstoolItem && was.Kind != item.Kind:
			moves := distances(after, headsOf(after), func(c engine.Cell) bool { return isFloor(after, c) })[after.Size().Index(item.Cell)]
			if moves >= 0 && moves <= 3 || blocks(item) && !safeToBlock(after, item.Cell) {
				return fmt.Sprintf("%+v arrived %d moves from a head, or in the way", item, moves)
			}
		}
	}
	return ""
}

func passable(game *engine.Game) func(engine.Cell) bool {
	blocked := make([]bool, game.Size().Area())
	for item := range game.Items() {
		blocked[game.Size().Index(item.Cell)] = blocks(item)
	}
	return func(c engine.Cell) bool { return isFloor(game, c) && !blocked[game.Size().Index(c)] }
}

func sidesOf(game *engine.Game, c engine.Cell) (sides []engine.Cell) {
	open := passable(game)
	for _, d := range engine.Directions() {
		if next, ok := game.Next(c, d); ok && open(next) {
			sides = append(sides, next)
		}
	}
	return sides
}

func safeToBlock(game *engine.Game, c engine.Cell) bool {
	sides := sidesOf(game, c)
	reach := distances(game, sides[:1], passable(game))
	return !slices.ContainsFunc(sides, func(side engine.Cell) bool {
		return reach[game.Size().Index(side)] < 0 || len(sidesOf(game, side)) < 2
	})
}

// thereIsSomethingToEat accepts a key or a crate, and a board that snakes have filled.
func thereIsSomethingToEat(before, game *engine.Game, _ engine.Turns) string {
	if game.Over() || game.Tick() > 1 && slices.Equal(slices.Collect(game.Items()), slices.Collect(before.Items())) {
		return ""
	}
	sources := headsOf(game)
	for _, start := range game.Setup().Map.Starts[:game.Rules().Snakes] {
		sources = append(sources, start.Head)
	}
	open := passable(game)
	reach := distances(game, sources, open)
	directions := engine.Directions()
	reached := func(c engine.Cell) bool { return reach[game.Size().Index(c)] >= 0 }
	for item := range game.Items() {
		food := item.Kind == engine.AppleItem || item.Kind == engine.KeyItem || item.Kind == engine.CrateItem
		if food && (reached(item.Cell) || slices.ContainsFunc(directions[:], func(d engine.Direction) bool {
			side, ok := game.Next(item.Cell, d)
			return ok && reached(side) && !item.Bars.Has(d)
		})) {
			return ""
		}
	}
	for i, moves := range distances(game, sources, func(c engine.Cell) bool { return game.Ground(c) == engine.FloorGround && open(c) }) {
		if _, snake := game.Segment(game.Size().Cell(i)); moves > 0 && !snake {
			return "there is nothing to eat"
		}
	}
	return ""
}
