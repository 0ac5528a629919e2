package engine

// hooks is the part that a twist, a kind of match or a goal takes in a game.
// The stages are listed as they come, and a twist leaves out those it has no use for.
type hooks struct {
	// arrange may change the board and the starts before anything is on them.
	arrange func(g *Game, starts []Start) ([]Start, error)
	// begin comes once the snakes are in place, before the first food.
	begin func(g *Game)
	// furnish lays what the setup itself puts on the board, and may use chance.
	furnish func(g *Game) error

	// peril says what an item does to a head that enters it, or is [Playing].
	peril func(g *Game, m move) Cause
	// aim amends a move before it meets the other snakes. It only reads the game.
	aim func(g *Game, m move) move
	// settle amends g.moves, once all crashes are known.
	settle func(g *Game)
	// touch comes for each body that moved, once all have.
	touch func(g *Game, n int, m move)
	// expire comes for each item whose time ran out, once it is off the board.
	expire func(g *Game, at index, kind ItemKind)
	// advance changes whatever else changes without chance.
	advance func(g *Game)

	// The stages from here on may use chance, and [Game.Predict] skips them.

	// end replaces the usual test for the end of the game.
	end func(g *Game)
	// leave comes for a crashed body, before it is taken off the board.
	leave func(g *Game, n int)
	// portions replaces [Rules].Apples as the number of portions to top up to.
	portions func(g *Game) int
	// wish says what a new portion is to be, before it has a place.
	wish func(a apple) apple
	// complete adds the rest to an apple that has a place. False makes it a plain one.
	complete func(g *Game, a *apple) bool
	// restock lays whatever comes after the apples.
	restock func(g *Game)
}

// stages holds the hooks of one game, so that a stage costs only what is in use.
type stages struct {
	arrange  []func(*Game, []Start) ([]Start, error)
	begin    []func(*Game)
	furnish  func(*Game) error
	peril    []func(*Game, move) Cause
	aim      []func(*Game, move) move
	settle   []func(*Game)
	touch    []func(*Game, int, move)
	expire   []func(*Game, index, ItemKind)
	advance  []func(*Game)
	end      func(*Game)
	leave    []func(*Game, int)
	portions func(*Game) int
	wish     []func(apple) apple
	complete []func(*Game, *apple) bool
	restock  []func(*Game)
}

// stagesOf puts the match first in each stage, then the twists in order, and then the goal.
func stagesOf(setup *Setup) *stages {
	s, rules := &stages{end: endAsUsual}, setup.Rules
	if rules.Match == Feast {
		s.add(feast)
	}
	for t := range rules.Twists.All() {
		s.add(twistTable[t].hooks)
	}
	if setup.IsLevel() {
		s.add(goalHooks(setup.Goal.Kind, s))
	}
	return s
}

func (s *stages) add(h hooks) {
	join(&s.arrange, h.arrange, h.arrange != nil)
	join(&s.begin, h.begin, h.begin != nil)
	join(&s.peril, h.peril, h.peril != nil)
	join(&s.aim, h.aim, h.aim != nil)
	join(&s.settle, h.settle, h.settle != nil)
	join(&s.touch, h.touch, h.touch != nil)
	join(&s.expire, h.expire, h.expire != nil)
	join(&s.advance, h.advance, h.advance != nil)
	join(&s.leave, h.leave, h.leave != nil)
	join(&s.wish, h.wish, h.wish != nil)
	join(&s.complete, h.complete, h.complete != nil)
	join(&s.restock, h.restock, h.restock != nil)
	if h.furnish != nil {
		s.furnish = h.furnish
	}
	if h.end != nil {
		s.end = h.end
	}
	if h.portions != nil {
		s.portions = h.portions
	}
}

func join[Hook any](stage *[]Hook, hook Hook, given bool) {
	if given {
		*stage = append(*stage, hook)
	}
}

func (g *Game) run(stage []func(*Game)) {
	for _, hook := range stage {
		hook(g)
	}
}

// fatal returns the peril hook of an item that is as hard as a wall.
func fatal(kind ItemKind, cause Cause) func(*Game, move) Cause {
	return func(_ *Game, m move) Cause {
		if m.found == kind {
			return cause
		}
		return Playing
	}
}
