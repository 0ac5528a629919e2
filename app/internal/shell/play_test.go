package shell_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/kit"
)

// hold keeps a key down for two seconds, repeating 30 times a second.
func hold(p *apptest.Player, key input.Key) {
	press := input.NewPress(key, key)
	for range 60 {
		p.Host.Keyboard.Down(press)
		press.Repeat = true
		p.App.Pass(time.Second / 30)
	}
	p.Host.Keyboard.Up(press)
}

func TestAHeldKeyKeepsThePaceAndActsOnce(t *testing.T) {
	apptest.Run(t, "--play --seed 1 --difficulty easy", func(p *apptest.Player) {
		hold(p, "Left")
		apptest.Want(p, "steps of 220 ms in two seconds", p.Last("step").Tick, 10)
		hold(p, "M")
		apptest.Want(p, "notices of muting", len(p.Logged("notice")), 1)
		hold(p, "P")
		apptest.Want(p, "pauses", len(p.Logged("pause")), 1)
		apptest.Want(p, "resumes", len(p.Logged("resume")), 0)
	})
}

func TestEqualingTheBestIsNoRecordAndRanksBelowIt(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Score()
		first := p.Profile.Recent()[0]
		p.Keys("Return")
		p.Score()
		apptest.Want(p, "the second score", p.Last("over").Score, first.Score)
		apptest.Want(p, "a record is claimed", p.Sees("New best"), false)
		p.MustSee("#2")
		apptest.Want(p, "the first in the table", p.Profile.Top(first.Category)[0].ID, first.ID)
	})
}

func TestAGameCanBeSeenAndSteeredWhileItsWindowIsResized(t *testing.T) {
	apptest.Run(t, "--play --seed 1 --difficulty easy", func(p *apptest.Player) {
		for n, size := range []fyne.Size{{Width: 300, Height: 300}, {Width: 2400, Height: 300}} {
			key := []input.Key{"Left", "Right"}[n]
			p.Keys("Up")
			p.App.Pass(time.Second)
			p.Resize(size.Width, size.Height)
			p.Keys(key)
			p.App.Pass(500 * time.Millisecond)
			apptest.Want(p, "the heading", p.Last("step").Dir, strings.ToLower(string(key)))
			head, board := p.CellBox(p.Last("step").Head), p.BoardBox()
			if head.W < 6 || !head.Overlaps(board) || board.Within(kit.BoxOf(size)) != board {
				t.Errorf("at %v, the head lies at %+v on a board at %+v", size, head, board)
			}
		}
		apptest.Want(p, "pauses", len(p.Logged("pause")), 0)
	})
}
