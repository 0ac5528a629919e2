//go:build linux

package rigtest

import (
	"testing"

	"github.com/snake/snake/e2e/internal/netns"
	"github.com/snake/snake/internal/testenv"
)

// Isolated returns a machine that has only loopback, until the test ends.
func Isolated(tb testing.TB) *netns.Machine {
	tb.Helper()
	testenv.NeedPrograms(tb, netns.Programs()...)
	machine, err := netns.New()
	if err != nil {
		testenv.Missing(tb, "%v", err)
	}
	tb.Cleanup(machine.Close)
	return machine
}

// LAN returns two machines that can reach only each other, until the test ends.
func LAN(tb testing.TB) (first, neighbour *netns.Machine) {
	tb.Helper()
	first = Isolated(tb)
	neighbour, err := first.AddNeighbour()
	if err != nil {
		testenv.Missing(tb, "%v", err)
	}
	tb.Cleanup(neighbour.Close)
	return first, neighbour
}
