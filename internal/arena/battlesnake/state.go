package battlesnake

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/version"
)

const (
	fullHealth = 100
	// wallDamage makes a hazard fatal at once.
	wallDamage = fullHealth
)

// tellableTwists put nothing on the board but apples and walls, and leave a
// snake's moves alone. A bot is told the whole board, even in the dark.
var tellableTwists = engine.TwistsOf(engine.Bricks, engine.Drift, engine.Magnet, engine.Dark, engine.Hunger)

// Check refuses a game whose rules the interface has no words for.
func Check(setup engine.Setup) error {
	var what string
	switch rules := setup.Rules; {
	case rules.Twists&^tellableTwists != 0:
		what = fmt.Sprintf("the twist %s; those that it can are %v", (rules.Twists &^ tellableTwists).Names()[0], tellableTwists)
	case len(setup.Map.Portals) > 0:
		what = "portals"
	case rules.Mode == engine.Arcade:
		what = "the stars of arcade; choose classic or rush"
	case rules.Match != engine.LastAlive:
		what = "a feast, in which snakes come back"
	case rules.TeamSize() > 1:
		what = "teams"
	default:
		return nil
	}
	return errors.New("a bot at a URL cannot be told of " + what)
}

type state struct {
	Game  game  `json:"game"`
	Turn  int   `json:"turn"`
	Board board `json:"board"`
	You   snake `json:"you"`
}

type game struct {
	ID      string  `json:"id"`
	Map     string  `json:"map"`
	Source  string  `json:"source"`
	Timeout int64   `json:"timeout"`
	Ruleset ruleset `json:"ruleset"`
}

type ruleset struct {
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Settings settings `json:"settings"`
}

type settings struct {
	FoodSpawnChance     int `json:"foodSpawnChance"`
	MinimumFood         int `json:"minimumFood"`
	HazardDamagePerTurn int `json:"hazardDamagePerTurn"`
}

type board struct {
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Snakes  []snake `json:"snakes"`
	Food    []point `json:"food"`
	Hazards []point `json:"hazards"`
}

type snake struct {
	ID             string         `json:"id"`
	Name           string         `json:"name"`
	Health         int            `json:"health"`
	Body           []point        `json:"body"`
	Head           point          `json:"head"`
	Length         int            `json:"length"`
	Latency        string         `json:"latency"`
	Shout          string         `json:"shout"`
	Customizations customizations `json:"customizations"`
}

type customizations struct {
	Color string `json:"color"`
	Head  string `json:"head"`
	Tail  string `json:"tail"`
}

// point counts from the bottom left.
type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func pointOf(c engine.Cell, size engine.Size) point { return point{c.X, size.Height - 1 - c.Y} }

// state returns the game as the seat's bot is told it.
func (s *seat) state(g *engine.Game) state {
	told := state{Game: describeGame(g, s.id, s.bot.timeout), Turn: g.Tick(), Board: describeBoard(g)}
	for n := range g.Rules().Snakes {
		described := s.describeSnake(g, n)
		if n == s.snake {
			told.You = described
		}
		if g.Snake(n).Alive() {
			told.Board.Snakes = append(told.Board.Snakes, described)
		}
	}
	return told
}

func describeGame(g *engine.Game, id string, timeout time.Duration) game {
	rules, name := g.Rules(), "standard"
	switch {
	case rules.Edges == engine.Wrap:
		name = "wrapped"
	case rules.Snakes == 1:
		name = "solo"
	}
	return game{
		ID: id, Map: "standard", Source: "custom", Timeout: timeout.Milliseconds(),
		Ruleset: ruleset{name, "snake " + version.Number, settings{MinimumFood: rules.Apples, HazardDamagePerTurn: wallDamage}},
	}
}

// describeBoard leaves out the snakes. A coming wall is floor until it hardens,
// which it never does near a head.
func describeBoard(g *engine.Game) board {
	size := g.Size()
	b := board{Width: size.Width, Height: size.Height, Snakes: []snake{}, Food: []point{}, Hazards: []point{}}
	for i := range size.Area() {
		c := size.Cell(i)
		switch item, _ := g.Item(c); {
		case item.Kind == engine.AppleItem:
			b.Food = append(b.Food, pointOf(c, size))
		case item.Kind == engine.BrickItem, g.Ground(c) == engine.WallGround:
			b.Hazards = append(b.Hazards, pointOf(c, size))
		}
	}
	return b
}

func (s *seat) describeSnake(g *engine.Game, n int) snake {
	ours := g.Snake(n)
	told := snake{
		ID: "snake-" + strconv.Itoa(n+1), Name: s.names[n], Health: s.health(g, n),
		Head: pointOf(ours.Head, g.Size()), Latency: "0", Customizations: customizations{"#888888", "default", "default"},
	}
	for c := range g.Body(n) {
		told.Body = append(told.Body, pointOf(c, g.Size()))
	}
	if told.Body == nil { // it has crashed, and left the board
		told.Body = []point{told.Head}
	}
	if told.Length = len(told.Body); n == s.snake {
		told.Latency = strconv.FormatInt(s.latency.Milliseconds(), 10)
	}
	return told
}

// health falls by one a step since a snake's last apple, because many bots seek
// food only when it is low. It stops at 1, since only the twist hunger starves.
func (s *seat) health(g *engine.Game, n int) int {
	if !g.Snake(n).Alive() {
		return 0
	}
	if status := g.Status(n); status.FullMeter > 0 {
		return max(fullHealth*status.Meter/status.FullMeter, 1)
	}
	if meal := &s.meals[n]; meal.apples != g.Snake(n).Apples {
		*meal = lastMeal{g.Snake(n).Apples, g.Tick()}
	}
	return max(fullHealth-(g.Tick()-s.meals[n].tick), 1)
}
