package web

import (
	"testing"

	"pgregory.net/rapid"
)

// fakeBrowser has a history, and a game whose screens it follows.
type fakeBrowser struct {
	history
	t rapid.TB

	entries []int
	at      int
	moves   []int // not yet made
	pushes  int

	depth   int
	refuses bool
}

func newFakeBrowser(t rapid.TB) *fakeBrowser {
	b := &fakeBrowser{t: t, entries: []int{0}}
	b.browser, b.back = b, func() {
		if !b.refuses {
			b.show(b.depth - 1)
		}
	}
	return b
}

func (b *fakeBrowser) push(depth int) {
	b.at++
	b.entries = append(b.entries[:b.at], depth)
	b.pushes++
}

func (b *fakeBrowser) move(by int) { b.moves = append(b.moves, by) }

func (b *fakeBrowser) show(depth int) {
	b.depth = depth
	b.setDepth(depth)
}

// settle makes the moves that were asked for.
func (b *fakeBrowser) settle() {
	for len(b.moves) > 0 {
		b.at, b.moves = b.at+b.moves[0], b.moves[1:]
		if b.at < 0 || b.at >= len(b.entries) {
			b.t.Fatalf("the page moved off the site")
		}
		b.arrived(b.entries[b.at])
	}
	if b.at != b.depth {
		b.t.Fatalf("the browser is at entry %d, and the game at depth %d", b.at, b.depth)
	}
}

func TestBackGoesBackOneScreenAndThenLeavesTheSite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := newFakeBrowser(t)
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				for _, depth := range rapid.SliceOfN(rapid.IntRange(0, 4), 1, 3).Draw(t, "depths") {
					b.show(depth)
				}
				b.settle()
			},
			"back": func(t *rapid.T) {
				if b.depth == 0 {
					t.Skip("which leaves the site")
				}
				b.refuses = rapid.Bool().Draw(t, "refuses")
				want, pushes := b.depth-1, b.pushes
				if b.refuses {
					want++
				}
				b.move(-1)
				if b.settle(); b.depth != want || b.pushes != pushes {
					t.Fatalf("went to depth %d with %d new entries, want %d with none", b.depth, b.pushes-pushes, want)
				}
			},
			"forward": func(t *rapid.T) {
				if b.at == len(b.entries)-1 {
					t.Skip("there is nothing ahead")
				}
				want := b.depth
				b.move(1)
				if b.settle(); b.depth != want {
					t.Fatalf("went to depth %d, want %d", b.depth, want)
				}
			},
		})
	})
}

func TestAReloadedPageDropsItsOldEntries(t *testing.T) {
	b := newFakeBrowser(t)
	b.entries, b.at, b.current = []int{0, 1, 2}, 2, 2
	b.show(0)
	if b.settle(); b.at != 0 {
		t.Errorf("the main menu is at entry %d", b.at)
	}
}
