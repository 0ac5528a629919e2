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
