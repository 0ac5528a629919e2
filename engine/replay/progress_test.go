package replay

import (
	"errors"
	"slices"
	"testing"
)

func TestProgressIsReportedOftenAndCanStopTheWork(t *testing.T) {
	r := long(3 * progressSteps)
	for name, open := range map[string]func(Progress) error{
		"a player":   func(p Progress) error { _, err := NewPlayerWithProgress(r, p); return err },
		"a recorder": func(p Progress) error { _, err := ResumeWithProgress(r, p); return err },
	} {
		reports := []int{0}
		err := open(func(done, total int) error {
			if total != r.Steps() || done-reports[len(reports)-1] > progressSteps {
				t.Errorf("%s: %d of %d after %v", name, done, total, reports)
			}
			reports = append(reports, done)
			return nil
		})
		if err != nil || !slices.IsSorted(reports) || slices.Max(reports) != r.Steps() {
			t.Errorf("%s: reports %v, error %v", name, reports, err)
		}
		stop, calls := errors.New("stop"), 0
		if err := open(func(int, int) error { calls++; return stop }); !errors.Is(err, stop) || calls != 1 {
			t.Errorf("%s: stopped after %d reports with %v", name, calls, err)
		}
	}
}
