package twists

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

var clipSize = engine.Size{Width: 12, Height: 6}

const (
	// A clip has up to stepsBefore its highlight, and then stepsAfter.
	stepsBefore, stepsAfter = 12, 20
	// The search for a clip is bounded by these.
	maxSeeds, maxSteps = 30, 120
)

// clip is a few seconds of a real game, around a moment that shows what a twist does.
type clip struct {
	steps []clipStep
	// still is the step that says most as a picture.
	still int
}

type clipStep struct {
	game   *engine.Game
	events []engine.Event
}

// script says how a twist is shown off.
type script struct {
	highlight engine.EventKind
	// heading, if set, overrules a careful bot unless it returns Straight.
	heading func(*engine.Game) engine.Direction
	// stillOffset is where the still lies, in steps from the highlight.
	stillOffset int
}

// scripts leaves out the twists that show themselves on the way to any apple.
var scripts = map[engine.Twist]script{
	engine.Bricks:  {highlight: engine.AteApple, stillOffset: stepsAfter},
	engine.Warp:    {highlight: engine.Warped, stillOffset: 1},
	engine.Flip:    {highlight: engine.Flipped},
	engine.Keys:    {highlight: engine.Opened, stillOffset: -2},
	engine.Crates:  {highlight: engine.Pushed, stillOffset: -1},
	engine.Poison:  {highlight: engine.Took, heading: towards(engine.ToadstoolItem), stillOffset: -2},
	engine.Mines:   {highlight: engine.Exploded, heading: towards(engine.MineItem), stillOffset: -2},
	engine.Statues: {highlight: engine.AteApple, stillOffset: 6},
	engine.Arrows:  {highlight: engine.AteApple, stillOffset: stepsAfter},
	engine.Pickups: {highlight: engine.Took, heading: towards(engine.ScissorsItem, engine.SnailItem, engine.GemItem), stillOffset: -2},
	engine.Hunger:  {highlight: engine.Shrank, heading: fasting},
	engine.Zen:     {highlight: engine.Stopped, heading: intoTheEdge},
}

func scriptOf(twist engine.Twist) script {
	if s, special := scripts[twist]; special {
		return s
	}
	return script{highlight: engine.AteApple, stillOffset: -3}
}

// newClip tries one seed after another, so that no clip has to be recorded
// again when a twist is tuned. If none will do, it returns the last attempt.
func newClip(twist engine.Twist) (c *clip) {
	for seed := range uint64(maxSeeds) {
		var complete bool
		if c, complete = film(twist, seed); complete {
			break
		}
	}
	return c
}

// film plays one game, and reports whether the snake lived through the highlight.
func film(twist engine.Twist, seed uint64) (_ *clip, complete bool) {
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(clipSize), Seed: seed}
	setup.Rules.Twists = engine.TwistsOf(twist)
	setup.Map.Starts = []engine.Start{{Head: engine.Cell{X: 3, Y: 1}, Heading: engine.Right}}
	game, err := engine.New(setup)
	if err != nil {
		panic("twists: any one twist can be played on an open board, but: " + err.Error())
	}
	s, careful := scriptOf(twist), bot.NewRival(bot.Sharp, seed)
	steps, highlight := []clipStep{{game: game.Clone()}}, 0
	for !game.Over() && len(steps) < maxSteps && !complete {
		turn := careful.Turn(game, 0)
		if s.heading != nil && highlight == 0 {
			if heading := s.heading(game); heading != engine.Straight {
				turn = game.TurnFor(0, heading)
			}
		}
		events := slices.Clone(game.Step(engine.Turns{turn}))
		if highlight == 0 && slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == s.highlight }) {
			highlight = len(steps)
		}
		steps = append(steps, clipStep{game.Clone(), events})
		complete = highlight > 0 && len(steps) > highlight+stepsAfter && !game.Over()
	}
	start := max(0, highlight-stepsBefore)
	steps = steps[start:]
	return &clip{steps, min(max(highlight+s.stillOffset-start, 0), len(steps)-1)}, complete
}

// safest returns the heading without a crash whose next cell has the least cost.
func safest(game *engine.Game, cost func(engine.Cell) int) engine.Direction {
	snake, best, least := game.Snake(0), engine.Straight, 0
	for _, heading := range engine.Directions() {
		if heading == snake.Heading.Opposite() || game.WouldCrash(0, engine.Turns{game.TurnFor(0, heading)}) {
			continue
		}
		if c := cost(snake.Head.Moved(heading)); best == engine.Straight || c < least {
			best, least = heading, c
		}
	}
	return best
}

// towards heads for an item that a careful bot would pass by, and away from a lit mine.
func towards(kinds ...engine.ItemKind) func(*engine.Game) engine.Direction {
	return func(game *engine.Game) engine.Direction {
		for item := range game.Items() {
			if !slices.Contains(kinds, item.Kind) {
				continue
			}
			sign := 1
			if item.Kind == engine.MineItem && item.StepsLeft > 0 {
				sign = -1
			}
			return safest(game, func(c engine.Cell) int {
				dx, dy := c.X-item.Cell.X, c.Y-item.Cell.Y
				return sign * (dx*dx + dy*dy)
			})
		}
		return engine.Straight
	}
}

// fasting grows the snake a little, and then eats no more.
func fasting(game *engine.Game) engine.Direction {
	const fedLength = 8
	if game.Snake(0).Length < fedLength {
		return engine.Straight
	}
	return safest(game, func(c engine.Cell) int {
		if _, found := game.Item(c); found {
			return 2
		}
		if c == game.Snake(0).Head.Moved(game.Snake(0).Heading) {
			return 0
		}
		return 1
	})
}

func intoTheEdge(game *engine.Game) engine.Direction { return game.Snake(0).Heading }
