package apptest

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/widgets"
)

// BoardBox returns where the visible part of the game lies in the window.
func (p *Player) BoardBox() kit.Box { return p.onBoard((*widgets.Board).GameBox) }

// CellBox returns where a cell lies in the window.
func (p *Player) CellBox(cell [2]int) kit.Box {
	return p.onBoard(func(board *widgets.Board) kit.Box { return board.CellBox(engine.Cell{X: cell[0], Y: cell[1]}) })
}

func (p *Player) onBoard(find func(*widgets.Board) kit.Box) kit.Box {
	board := kittest.Find[*widgets.Board](p.Root())[0]
	box := find(board.Object)
	box.X, box.Y = box.X+board.Box.X, box.Y+board.Box.Y
	return box
}

// CheckBoardIsClear fails the test if any words, panel or control lie on the
// board or on a pad.
func (p *Player) CheckBoardIsClear(what string) {
	p.T.Helper()
	var covers []kit.Box
	for _, text := range kittest.Find[*kit.Text](p.Root()) {
		covers = append(covers, text.Box)
	}
	for _, panel := range kittest.Find[*kit.Panel](p.Root()) {
		covers = append(covers, panel.Box)
	}
	for _, item := range kittest.Find[kit.Item](p.Root()) {
		covers = append(covers, item.Box)
	}
	kept := []kit.Box{p.BoardBox()}
	for _, pad := range kittest.Find[*widgets.Pad](p.Root()) {
		kept = append(kept, pad.Box)
	}
	for _, box := range kept {
		for _, cover := range covers {
			if cover.Overlaps(box.Inset(1, 1)) {
				p.T.Errorf("%s at %v: %+v covers the board or pad at %+v", what, p.Window.Canvas().Size(), cover, box)
			}
		}
	}
}
