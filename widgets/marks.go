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

// markLayer shows a board's marks.
type markLayer struct {
	container *fyne.Container
	shown     []Mark
	// placers each style and move one mark's objects.
	placers []func()
}

// add takes a mark's objects, which are hidden while its cell is out of view.
func (l *markLayer) add(place func() (inView bool), objects ...fyne.CanvasObject) {
	l.container.Objects = append(l.container.Objects, objects...)
	l.placers = append(l.placers, func() {
		inView := place()
		for _, object := range objects {
			kit.ShowIf(inView, object)
		}
	})
}

func (l *markLayer) place() {
	for _, place := range l.placers {
		place()
	}
}

// SetMarks replaces the board's marks.
func (b *Board) SetMarks(marks ...Mark) {
	l := &b.marks
	if slices.Equal(marks, l.shown) {
		return
	}
	l.shown, l.placers, l.container.Objects = marks, nil, nil
	for _, mark := range marks {
		if mark.Tag == "" {
			b.addRing(mark)
		} else {
			b.addTag(mark)
		}
	}
	l.place()
	l.container.Refresh()
}

// MarkBoxes returns the places that nothing should cover.
func (b *Board) MarkBoxes() (boxes []kit.Box) {
	for _, object := range b.marks.container.Objects {
		if at, size := object.Position(), object.Size(); object.Visible() {
			boxes = append(boxes, kit.Box{X: at.X, Y: at.Y, W: size.Width, H: size.Height})
		}
	}
	return boxes
}

func (b *Board) addRing(mark Mark) {
	ring := new(canvas.Circle)
	b.marks.add(func() bool {
		ring.StrokeColor, ring.StrokeWidth = b.style.Theme.Text, kit.Dp(1.5)
		if mark.Crash {
			ring.StrokeColor, ring.StrokeWidth = b.style.Theme.Danger, kit.Dp(2)
		}
		cell := b.CellBox(mark.Cell)
		side := max(cell.W*1.6+kit.Dp(4), kit.Dp(26))
		cell.Centered(side, side).Place(ring)
		return cell.Overlaps(b.GameBox())
	}, ring)
}

func (b *Board) addTag(mark Mark) {
	font := kit.Font{Size: 13, Bold: true, Align: fyne.TextAlignCenter}
	pill, label := new(canvas.Rectangle), new(kit.Line)
	b.marks.add(func() bool {
		cell := b.CellBox(mark.Cell)
		box := cell.Centered(min(font.Width(mark.Tag), kit.Dp(190))+kit.Dp(16), kit.Dp(22))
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
		return cell.Overlaps(b.GameBox())
	}, pill, label)
}
