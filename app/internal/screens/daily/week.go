package daily

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// week shows the seven days up to today, with a star for each that was played.
func week(now time.Time, days []storage.Day) fyne.CanvasObject {
	var marks []fyne.CanvasObject
	for ago := 6; ago >= 0; ago-- {
		day := now.UTC().AddDate(0, 0, -ago)
		font, mark := kit.Font{Size: 12, Tone: kit.Muted, Align: fyne.TextAlignCenter}, unplayed
		if ago == 0 {
			font.Bold, font.Tone = true, kit.Plain
		}
		if _, played := ui.BestOn(ui.DateOf(day), days); played {
			mark = icons.Star
		}
		marks = append(marks, kit.Lines(kit.NewIconPicture(mark, 24), kit.NewLine(font, msg.Weekday(day.Weekday()))))
	}
	return kit.Row(marks...)
}

func unplayed(p *paint.Pen) {
	p.Ring(paint.Point{Y: 0.04}, 0.28, 0.09).Fill(paint.Faded(kit.Colors().Muted, 0.45))
}
