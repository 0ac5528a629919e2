package stopwatch

import (
	"testing"
	"time"
)

func TestFormat(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0: "0:00", 48900 * time.Millisecond: "0:48", time.Hour - time.Millisecond: "59:59",
		time.Hour: "1:00:00", 3723 * time.Second: "1:02:03",
	} {
		if got := Format(d); got != want {
			t.Errorf("%v is %q, want %q", d, got, want)
		}
	}
}

func TestTenthsAreCutOff(t *testing.T) {
	for d, want := range map[time.Duration][2]string{
		0: {"0:00.0", "0.0"}, 59999 * time.Millisecond: {"0:59.9", "59.9"}, 3723100 * time.Millisecond: {"1:02:03.1", "3723.1"},
	} {
		if got := [2]string{Tenths(d), Seconds(d)}; got != want {
			t.Errorf("%v is %q, want %q", d, got, want)
		}
	}
}
