package roomsession

import (
	"cmp"
	"slices"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/paint"
)

func TestSnakesAreToldApartByShapeAndByColor(t *testing.T) {
	for _, body := range append(paint.Bodies(), "") {
		for mine := range engine.MaxSnakes {
			solo := paint.NewStyle(paint.Themes()[0], paint.Skin{Head: paint.RobotHead, Body: body})
			owners := slices.Repeat([]wire.Member{{Look: wire.Look{Head: "robot", Body: string(body)}}}, engine.MaxSnakes)
			rival := (mine + 3) % engine.MaxSnakes
			owners[rival].Rival = true
			colors, bodies := map[paint.SnakeColors]bool{}, map[paint.Body]bool{}
			for n, look := range StyleOf(solo, owners, mine).Snakes {
				colors[look.Colors], bodies[cmp.Or(look.Body, paint.SmoothBody)] = true, true
				if n == mine && look != solo.Snakes[0] || (look.Body == paint.HollowBody) != (n == rival) {
					t.Errorf("to the player of snake %d, snake %d is %v", mine, n, look)
				}
			}
			if len(colors) != engine.MaxSnakes || len(bodies) != engine.MaxSnakes {
				t.Errorf("the player of snake %d sees %d colors and %d bodies", mine, len(colors), len(bodies))
			}
		}
	}
}

func TestEveryoneIsSeenAsTheyChose(t *testing.T) {
	theme := paint.Themes()[0]
	owners := []wire.Member{
		{Rival: true},
		{Look: wire.Look{Head: "from the future", Body: "hollow", Color: "?"}},
		{Look: wire.Look{Head: "robot", Body: "beads", Color: "blue"}},
		{},
	}
	got := StyleOf(paint.NewStyle(theme, paint.Skin{Head: paint.SquareHead, Color: paint.Pink}), owners, 3).Snakes
	for n, want := range map[int]paint.SnakeStyle{
		1: {Head: paint.RoundHead, Body: paint.SmoothBody, Colors: theme.ColorsOf("")},
		2: {Head: paint.RobotHead, Body: paint.BeadBody, Colors: theme.ColorsOf(paint.Blue)},
	} {
		if got[n] != want {
			t.Errorf("snake %d is %v, want %v", n, got[n], want)
		}
	}
}

func TestAwaitedNamesWhoeverIsNotReady(t *testing.T) {
	me := wire.Member{ID: 99, Name: "Me", Ready: true}
	for want, others := range map[string][]string{
		"Waiting for another player.":  nil,
		"Waiting for A.":               {"A"},
		"Waiting for A, B and C.":      {"A", "B", "C"},
		"Waiting for A, B and 2 more.": {"A", "B", "C", "D"},
	} {
		l := client.Lobby{Status: client.Connected, Me: me}
		l.Members = []wire.Member{me, {Name: "Watcher", Spectator: true}}
		for _, name := range others {
			l.Members = append(l.Members, wire.Member{Name: name})
		}
		if got := Awaited(l).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
