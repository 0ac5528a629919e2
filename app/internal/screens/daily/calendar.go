package daily

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

const daysPerWeek = 7

// calendar shows a month of medals, and under it a row for each day played,
// since seven days side by side are too narrow to touch on a small phone.
func (s *screen) calendar(today daily.Challenge, days []storage.Day) fyne.CanvasObject {
	months := 1
	if len(days) > 0 {
		oldest := days[len(days)-1].Date
		months += max(0, 12*(today.Date.Year-oldest.Year)+today.Date.Month-oldest.Month)
	}
	s.monthsBack = min(s.monthsBack, months-1)
	first := time.Date(today.Date.Year, time.Month(today.Date.Month-s.monthsBack), 1, 0, 0, 0, 0, time.UTC)
	days = slices.DeleteFunc(days, func(day storage.Day) bool {
		return day.Date.Year != first.Year() || day.Date.Month != int(first.Month())
	})

	title := msg.MonthAndYear(first)
	var heading fyne.CanvasObject = kit.NewLine(kit.Figure, title)
	if months > 1 {
		heading = kit.NewChoice(msg.Text{}, func() msg.Text { return title }, func(by int) {
			s.monthsBack = (s.monthsBack - by + months) % months
			s.Update()
		}).WithID("daily.month")
	}
	return kit.Column(heading, kit.NewPanel(month(first, today, days)), ui.ShownIf(len(days) > 0, s.history(days)))
}

// month lays out the weeks from Monday to Sunday.
func month(first time.Time, today daily.Challenge, days []storage.Day) fyne.CanvasObject {
	monday := first.AddDate(0, 0, -(int(first.Weekday())+daysPerWeek-1)%daysPerWeek)
	names := kit.Row()
	for n := range daysPerWeek {
		names.Add(kit.NewLine(dayFont, msg.Weekday(monday.AddDate(0, 0, n).Weekday())))
	}
	weeks := kit.Lines(names)
	for ; monday.Before(first.AddDate(0, 1, 0)); monday = monday.AddDate(0, 0, daysPerWeek) {
		week := kit.Row()
		for n := range daysPerWeek {
			if day := monday.AddDate(0, 0, n); day.Month() == first.Month() {
				week.Add(dayCell(ui.DateOf(day), today, days))
			} else {
				week.Add(kit.Tall(0))
			}
		}
		weeks.Add(week)
	}
	return weeks
}

var dayFont = kit.Font{Size: 12, Tone: kit.Muted, Align: fyne.TextAlignCenter}

// dayCell shows a day's medal, or a ring if it was played without one, over its number.
func dayCell(date daily.Date, today daily.Challenge, days []storage.Day) fyne.CanvasObject {
	font, mark := dayFont, kit.Icon(func(p *paint.Pen) { p.Circle(paint.Point{Y: 0.15}, 0.07).Fill(paint.Faded(kit.Colors().Muted, 0.35)) })
	if date == today.Date {
		font.Bold, font.Tone = true, kit.Accent
	}
	if score, played := ui.BestOn(date, days); played {
		mark = icons.Medal(daily.Challenge{Date: date, Twisted: today.Twisted}.Targets().Medal(score))
	}
	return kit.Lines(kit.Tall(3), kit.NewIconPicture(mark, 26), kit.NewLine(font, msg.Number(date.Day)))
}

func (s *screen) history(days []storage.Day) fyne.CanvasObject {
	var (
		rows   []fyne.CanvasObject
		failed bool
	)
	for _, day := range days {
		note := ui.ReplayNote(day.HasReplay)
		if s.store.GameState(day.ID) == storage.WriteFailed {
			note, failed = msg.RecordsNotStored(), true
		}
		medal := daily.Challenge{Date: day.Date, Twisted: s.twisted}.Targets().Medal(day.Best)
		watch := func() { ui.WatchStored(s.host, s.store, day.ID) }
		rows = append(rows, kit.NewButton(msg.Join(describe.Day(day.Date), describe.Medal(medal)), watch).
			WithID("daily.day").WithIcon(icons.Medal(medal)).WithFigure(msg.Number(day.Best)).WithNote(note))
	}
	return kit.Column(ui.Section(msg.DailyDaysPlayed()), ui.ExportOffer(s.host, failed), kit.Column(rows...))
}
