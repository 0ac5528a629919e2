package roomsession

import (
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
			own, colors := solo.Snakes[0], map[paint.SnakeColors]bool{}
			for snake := range engine.MaxSnakes {
				person, rival := SnakeStyle(solo, snake, mine, false), SnakeStyle(solo, snake, mine, true)
				colors[person.Colors] = true
				alike := person.Head == own.Head || slices.Contains(chains, person.Body) == slices.Contains(chains, own.Body)
				switch {
				case snake == mine && person != own:
					t.Errorf("the player's snake %d is %v, not %v", mine, person, own)
				case snake != mine && (alike || person.Body == paint.HollowBody || rival.Body != paint.HollowBody):
					t.Errorf("beside %v, snake %d is %v as a person and %v as a rival", own, snake, person, rival)
				}
			}
			if len(colors) != engine.MaxSnakes {
				t.Errorf("the player of snake %d sees %d colors", mine, len(colors))
			}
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
