package shell

import (
	"time"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/daily"
)

// dayCheck is the longest wait between looks at the date. Timers stand still
// while a device sleeps, and its clock can be set.
const dayCheck = time.Minute

// dayWatch reports when the daily challenge's date changes. It belongs to the UI thread.
type dayWatch struct {
	today   daily.Date
	timer   *time.Timer
	changed func()
}

func watchDay(post func(func()), changed func()) *dayWatch {
	w := &dayWatch{today: ui.DateOf(time.Now()), changed: changed}
	w.timer = time.AfterFunc(untilDayCheck(), func() { post(w.check) })
	return w
}

func (w *dayWatch) check() {
	w.timer.Reset(untilDayCheck())
	if today := ui.DateOf(time.Now()); today != w.today {
		w.today = today
		w.changed()
	}
}

func (w *dayWatch) stop() { w.timer.Stop() }

// untilDayCheck ends on a whole minute, as midnight does.
func untilDayCheck() time.Duration { return time.Until(time.Now().Truncate(dayCheck).Add(dayCheck)) }
