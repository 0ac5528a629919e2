package maps

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

const lineWidth = 0.11

func actionTile(label msg.Text, icon kit.Icon, action func()) fyne.CanvasObject {
	return kit.NewTile(label, kit.NewDrawing(func(pen *paint.Pen) {
		icon(pen)
		pen.Fill(kit.Colors().Accent)
	}), action).WithPictureHeight(26)
}

func at(x, y float64) paint.Point { return paint.Point{X: x, Y: y} }

func newIcon(p *paint.Pen) {
	p.Stroke(0.17, at(-0.36, 0), at(0.36, 0)).Stroke(0.17, at(0, -0.36), at(0, 0.36))
}

// editIcon is a pencil.
func editIcon(p *paint.Pen) {
	p.Stroke(0.24, at(0.3, -0.3), at(0.29, -0.29)).Polygon(at(0.1, -0.28), at(0.28, -0.1), at(-0.16, 0.34), at(-0.42, 0.42), at(-0.34, 0.16))
}

func copyIcon(p *paint.Pen) {
	p.Box(at(0.13, 0.13), 0.64, 0.64, 0.1).Stroke(lineWidth, at(-0.39, 0.18), at(-0.39, -0.39), at(0.18, -0.39))
}

func renameIcon(p *paint.Pen) { p.Letters("Aa", at(0, 0), 0.6) }

// deleteIcon is a bin.
func deleteIcon(p *paint.Pen) {
	p.Stroke(lineWidth, at(-0.36, -0.28), at(0.36, -0.28)).Stroke(lineWidth, at(-0.1, -0.39), at(0.1, -0.39))
	p.Polygon(at(-0.3, -0.14), at(0.3, -0.14), at(0.23, 0.45), at(-0.23, 0.45))
}

func levelIcon(p *paint.Pen) { p.Star(at(0, 0.04), 0.52) }
