package discovery

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func gameCalled(name string, port uint16) Game {
	return Game{name, netip.AddrPortFrom(netip.MustParseAddr("192.168.1.5"), port), "BCD234"}
}

// scripted answers each search at once, by its number.
type scripted struct {
	Network
	searches int
	answer   func(search int) ([]Game, error)
}

func (s *scripted) Search(context.Context, time.Duration) ([]Game, error) {
	s.searches++
	return s.answer(s.searches - 1)
}

// watch returns the reports of ten seconds.
func watch(t *testing.T, answer func(search int) ([]Game, error)) (reports []string) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		network := &scripted{answer: answer}
		Watch(ctx, network, func(games []Game, err error) {
			var names []string
			for _, game := range games {
				names = append(names, game.Name)
			}
			reports = append(reports, fmt.Sprint(network.searches-1, names, err))
		})
		if network.searches != 11 {
			t.Errorf("there were %d searches, want one a second", network.searches)
		}
	})
	return reports
}

func TestGamesComeAndGoAndKeepTheirPlaces(t *testing.T) {
	ann, bo, cy := gameCalled("Ann", 1), gameCalled("Bo", 2), gameCalled("Cy", 2)
	script := [][]Game{nil, {bo}, {ann, bo, ann}, {ann}, {ann, cy}, {ann}, {ann}, {ann}}
	got := watch(t, func(search int) ([]Game, error) {
		if search >= len(script) {
			return nil, errors.New("down")
		}
		return script[search], nil
	})
	want := []string{"0 [] <nil>", "1 [Bo] <nil>", "2 [Bo Ann] <nil>", "4 [Cy Ann] <nil>", "7 [Ann] <nil>", "8 [Ann] down", "10 [] down"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFloodDoesNotPushOutAListedGame(t *testing.T) {
	got := watch(t, func(search int) (games []Game, _ error) {
		for n := range 1000 * min(search, 1) {
			games = append(games, gameCalled("x", uint16(2+n)))
		}
		return append(games, gameCalled("Ann", 1)), nil
	})
	if want := []string{"0 [Ann] <nil>", "1 [Ann x x x x x x x] <nil>"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
