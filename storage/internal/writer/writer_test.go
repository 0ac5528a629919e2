package writer

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var ran []string
		w := Start(func(err error) { t.Error(err) })
		add := func(job Job, name string) {
			job.Run = func() error {
				ran = append(ran, name)
				return nil
			}
			w.Add(job)
		}
		w.Hold(true)
		add(Job{Idle: true}, "idle")
		add(Job{Key: "k", Delay: time.Second}, "replaced")
		add(Job{Key: "k", Delay: time.Second}, "delayed")
		add(Job{}, "first")
		add(Job{}, "second")
		<-time.After(time.Hour)
		err := w.Close()
		add(Job{}, "too late")
		if want := []string{"first", "second", "delayed", "idle"}; errors.Join(err, w.Close()) != nil || !slices.Equal(ran, want) {
			t.Errorf("ran %v, want %v; %v", ran, want, err)
		}
	})
}

func TestEachOutageIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		full, reports := errors.New("full"), 0
		w := Start(func(error) { reports++ })
		for range 2 {
			failures := 5
			w.Add(Job{Run: func() error {
				if failures--; failures >= 0 {
					return full
				}
				return nil
			}})
			if err := w.Flush(); !errors.Is(err, full) {
				t.Errorf("Flush gives %v", err)
			}
			<-time.After(6 * RetryAfter)
		}
		if err := w.Close(); err != nil || reports != 2 {
			t.Errorf("%d reports, and at last %v", reports, err)
		}
	})
}
