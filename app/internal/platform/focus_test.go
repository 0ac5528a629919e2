package platform

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestEachChangeOfFocusIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var covered atomic.Bool
		reports := make(chan bool, 100)
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			defer close(reports)
			pollFocus(ctx, func() bool { return !covered.Load() }, func(focused bool) { reports <- focused })
		}()
		for _, isCovered := range []bool{false, true, true, false, true} {
			covered.Store(isCovered)
			time.Sleep(focusInterval)
			synctest.Wait()
		}
		cancel()
		var got []bool
		for focused := range reports {
			got = append(got, focused)
		}
		if want := []bool{false, true, false}; !slices.Equal(got, want) {
			t.Errorf("reported %v, want %v", got, want)
		}
	})
}
