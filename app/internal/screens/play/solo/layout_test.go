package solo_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
)

func TestTheCaptionShowsUprightAndSideways(t *testing.T) {
	for _, pad := range []bool{false, true} {
		apptest.Run(t, "", func(p *apptest.Player) {
			ui.Change(p.Profile, func(o *storage.Options) { o.Pad = pad })
			p.Relaunch("--play --seed 1")
			for _, size := range apptest.WindowSizes {
				p.Resize(size.Width, size.Height)
				p.MustSee("Classic", "20×20")
			}
		})
	}
}

var boardSizes = []string{"5x5", "20x20", "15x25", "32x20", "100x5", "5x100"}

func TestNoCardCoversTheHeadOrTheCrash(t *testing.T) {
	for _, board := range boardSizes {
		apptest.Run(t, "--play --seed 1 --size "+board, func(p *apptest.Player) {
			check := func(what string) {
				for _, size := range apptest.WindowSizes[:4] {
					p.Resize(size.Width, size.Height)
					what := fmt.Sprintf("%s on %s", what, board)
					p.CheckFit(what)
					head, panel := p.CellBox(p.Last("step").Head), kittest.Find[*kit.Panel](p.Root())[0].Box
					if panel.Overlaps(head) || !head.Overlaps(kit.BoxOf(size)) {
						t.Errorf("%s at %v: the card is at %+v, and the head at %+v", what, size, panel, head)
					}
				}
			}
			p.Keys("Left", "Space")
			check("paused")
			p.Keys("Space", "Down")
			p.Crash()
			p.App.Pass(time.Second)
			check("over")
		})
	}
}

func TestNoHintCountOrToastCoversTheBoardOrThePad(t *testing.T) {
	for _, board := range boardSizes {
		apptest.Run(t, "", func(p *apptest.Player) {
			ui.Change(p.Profile, func(o *storage.Options) { o.Pad = board != "32x20" })
			p.Relaunch("--play --seed 1 --size " + board)
			check := func(what, words string) {
				for _, size := range apptest.WindowSizes[:4] {
					p.Resize(size.Width, size.Height)
					p.MustSee(words)
					p.CheckFit(what + " on " + board)
					p.CheckBoardIsClear(what + " on " + board)
				}
			}
			check("waiting", "to start")
			p.Keys("Left", "Space", "Space")
			check("counting in", "3")
			p.Keys("M")
			check("a toast", "Sound off")
		})
	}
}

func TestWarningsWaitWhileTheSnakeMoves(t *testing.T) {
	apptest.Run(t, "--play --difficulty easy --seed 1", func(p *apptest.Player) {
		p.Host.Warn(msg.Verbatim("Before the game."))
		p.Keys("Left")
		p.Host.Warn(msg.Verbatim("During the game."))
		p.App.Pass(time.Second)
		apptest.Want(p, "a warning in play", p.Sees("the game."), false)
		p.Keys("Space")
		p.MustSee("Before the game.", "During the game.")
	})
}

func TestThePadSitsWhereItIsWanted(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		for layout, want := range map[storage.PadLayout]int{storage.PadLeft: -1, storage.PadCenter: 0, storage.PadRight: 1} {
			ui.Change(p.Profile, func(o *storage.Options) { o.Pad, o.PadLayout = true, layout })
			for _, size := range []fyne.Size{{Width: 390, Height: 844}, {Width: 844, Height: 390}} {
				p.Resize(size.Width, size.Height)
				if size.Width > size.Height && want == 0 {
					want = 1 // the board has the middle
				}
				offset := kittest.Find[*widgets.Pad](p.Root())[0].Box.Center().X - size.Width/2
				apptest.Want(p, fmt.Sprintf("the side of the %q pad at %v", layout, size), cmp.Compare(int(offset/20), 0), want)
				p.CheckBoardIsClear("the pad")
			}
		}
	})
}

func TestTwoQuickTurnsOfTheTurnPadMakeAUTurn(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		ui.Change(p.Profile, func(o *storage.Options) { o.Pad, o.PadLayout = true, storage.PadTurns })
		pad := kittest.Find[*widgets.Pad](p.Root())[0]
		press := func(x float32) {
			pad.Object.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 10)}})
			p.App.Settle()
		}
		press(pad.Box.W)
		press(0)
		press(0)
		p.Until("three steps", func() bool { return len(p.Logged("step")) == 3 })
		for n, want := range []string{"right", "up", "left"} {
			apptest.Want(p, "the heading", p.Logged("step")[n].Dir, want)
		}
	})
}

func TestANewPlayersBoardFillsAnUprightPhone(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		apptest.Want(p, "the width on a desktop", p.Profile.Options().Solo.Size.Width, 20)
		p.App.UseTouch()
		p.Relaunch("")
		p.Resize(390, 844)
		p.Resize(844, 390)
		apptest.Want(p, "the width on its side", p.Profile.Options().Solo.Size.Width, 20)
		p.Resize(390, 844)
		p.Tap("Play")
		if box := p.Last("view").Box; (box[2]-box[0])*(box[3]-box[1]) < 390*844*60/100 {
			t.Errorf("the board covers only %v", box)
		}
		p.Keys("Escape")
		p.Resize(844, 390)
		apptest.Want(p, "the width after a game", p.Profile.Options().Solo.Size.Width, 15)
	})
}

func TestTheViewFollowsOnALargeBoardUnlessAllIsWanted(t *testing.T) {
	apptest.Run(t, "--play --size 92x66", func(p *apptest.Player) {
		p.Resize(390, 844)
		if view := p.Last("view"); !view.Following || view.Cell < 12 {
			t.Errorf("the view is %+v", view)
		}
		ui.Change(p.Profile, func(o *storage.Options) { o.WholeBoard = true })
		p.App.Settle()
		apptest.Want(p, "following", p.Last("view").Following, false)
	})
}

func TestAWideWindowGivesTheBoardAllItsHeight(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Resize(1920, 1080)
		if box := p.BoardBox(); box.H < 1020 {
			t.Errorf("the board is at %+v", box)
		}
	})
}
