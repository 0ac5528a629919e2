package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
)

// Mark points something out on the board until it is taken away.
type Mark struct {
	Cell engine.Cell
	// Tag, if set, names the snake whose head is on the cell. Otherwise the
	// mark is a ring.
	Tag     string
	Snake   int
	Heading engine.Direction
	// Crash makes a ring the color of danger.
	Crash bool
}

// marked is the state behind a board's marks.
type marked struct {
	shown  []Mark
	placer []func()
}

// SetMarks replaces the board's marks.
func (b *Board) SetMarks(marks ...Mark) {
	if slices.Equal(marks, b.marked.shown) {
		return
	}
	b.marked = marked{shown: marks}
	b.marks.Objects = nil
	for _, mark := range marks {
		if mark.Tag == "" {
			b.addRing(mark)
		} else {
			b.addTag(mark)
		}
	}
	b.placeMarks()
	b.marks.Refresh()
}

// MarkBoxes returns the places that nothing should cover.
func (b *Board) MarkBoxes() []kit.Box {
	boxes := make([]kit.Box, len(b.marks.Objects))
	for i, object := range b.marks.Objects {
		at, size := object.Position(), object.Size()
		boxes[i] = kit.Box{X: at.X, Y: at.Y, W: size.Width, H: size.Height}
	}
	return boxes
}

func (b *Board) placeMarks() {
	for _, place := range b.marked.placer {
		place()
	}
}

func (b *Board) addRing(mark Mark) {
	ring := new(canvas.Circle)
	b.marks.Objects = append(b.marks.Objects, ring)
	b.marked.placer = append(b.marked.placer, func() {
		ring.StrokeColor, ring.StrokeWidth = b.style.Theme.Text, kit.Dp(1.5)
		if mark.Crash {
			ring.StrokeColor, ring.StrokeWidth = b.style.Theme.Danger, kit.Dp(3)
		}
		cell := b.CellBox(mark.Cell)
		side := max(cell.W*1.5+kit.Dp(4), kit.Dp(26))
		cell.Centered(side, side).Place(ring)
	})
}

func (b *Board) addTag(mark Mark) {
	font := kit.Font{Size: 13, Bold: true, Align: fyne.TextAlignCenter}
	pill, label := new(canvas.Rectangle), new(canvas.Text)
	b.marks.Objects = append(b.marks.Objects, pill, label)
	b.marked.placer = append(b.marked.placer, func() {
		cell := b.CellBox(mark.Cell)
		box := cell.Centered(min(font.Width(mark.Tag), kit.Dp(110))+kit.Dp(16), kit.Dp(22))
		// The tag hides neither the body nor the way ahead.
		switch dx, _ := mark.Heading.Delta(); {
		case dx != 0:
			box.Y -= (cell.H+box.H)/2 + kit.Dp(4)
		case cell.X < b.GameBox().Center().X:
			box.X += (cell.W+box.W)/2 + kit.Dp(4)
		default:
			box.X -= (cell.W+box.W)/2 + kit.Dp(4)
		}
		box = box.Within(kit.BoxOf(b.Size()))
		pill.FillColor, pill.CornerRadius = b.style.Theme.Background, box.H/2
		pill.StrokeColor, pill.StrokeWidth = b.style.Snakes[mark.Snake].Colors.Head, kit.Dp(2)
		box.Place(pill)
		font.Write(label, mark.Tag, box.Inset(kit.Dp(7), 0))
	})
}
