package stats

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// fewestBars keeps the bars of a short history from growing fat.
const fewestBars = 12

// chart shows scores, oldest first, with the highest in gold.
func chart(scores []int) fyne.CanvasObject {
	if len(scores) == 0 {
		return kit.Tall(60, ui.Note(msg.StatsChartEmpty()))
	}
	highest := slices.Max(scores)
	picture := kit.NewDrawing(func(p *paint.Pen) {
		pitch := p.Width() / float64(max(len(scores), fewestBars))
		for i, score := range scores {
			ink := kit.Colors().Accent
			if score == highest && score > 0 {
				ink = kit.Colors().Gold
			}
			height := max(float64(score)/float64(max(highest, 1)), 0.03)
			centre := paint.Point{X: pitch * (float64(i) + 0.5 - float64(len(scores))/2), Y: 0.5 - height/2}
			p.Box(centre, pitch*0.72, height, min(pitch*0.16, height/2)).Fill(ink)
		}
	})
	about := msg.Join(msg.StatsChartGames(len(scores)), msg.StatsChartHighest(msg.Number(highest)))
	return kit.Lines(kit.Tall(130, picture), kit.Tall(4), kit.NewLine(kit.Caption, about))
}

// bar shows a count as a share of a total.
func bar(name msg.Text, count, total int) fyne.CanvasObject {
	label := kit.NewLine(kit.Body.Aligned(fyne.TextAlignLeading), name)
	figure := kit.NewLine(kit.Font{Size: 15, Bold: true, Align: fyne.TextAlignTrailing}, msg.Number(count))
	picture := kit.NewDrawing(func(p *paint.Pen) {
		p.Box(paint.Point{}, p.Width(), 1, 0.5).Fill(kit.Colors().Background)
		if count > 0 {
			width := max(p.Width()*float64(count)/float64(total), 1)
			p.Box(paint.Point{X: (width - p.Width()) / 2}, width, 1, 0.5).Fill(kit.Colors().Accent)
		}
	})
	return kit.Tall(22, kit.Arranged(func(box kit.Box) {
		box = box.Inset(kit.Dp(6), 0)
		box.CutLeft(kit.Dp(122)).Place(label)
		box.CutRight(kit.Dp(44)).Place(figure)
		box.Centered(box.W, kit.Dp(10)).Place(picture)
	}, label, picture, figure))
}
