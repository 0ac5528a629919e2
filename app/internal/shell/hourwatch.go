package shell

import "time"

// clockCheck is the longest wait between looks at the clock. Timers stand still
// while a device sleeps, and its clock can be set.
const clockCheck = time.Minute

// hourWatch reports each new hour of UTC, which changes the daily challenge or
// the time that is left of it. It belongs to the UI thread.
type hourWatch struct {
	hour    time.Time
	timer   *time.Timer
	changed func()
}

func watchHours(post func(func()), changed func()) *hourWatch {
	w := &hourWatch{hour: time.Now().Truncate(time.Hour), changed: changed}
	w.timer = time.AfterFunc(untilClockCheck(), func() { post(w.check) })
	return w
}

func (w *hourWatch) check() {
	w.timer.Reset(untilClockCheck())
	if hour := time.Now().Truncate(time.Hour); !hour.Equal(w.hour) {
		w.hour = hour
		w.changed()
	}
}

func (w *hourWatch) stop() { w.timer.Stop() }

// untilClockCheck ends on a whole minute, as an hour does.
func untilClockCheck() time.Duration {
	return time.Until(time.Now().Truncate(clockCheck).Add(clockCheck))
}
