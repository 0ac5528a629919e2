package progress

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestReportsAreFewAndRise(t *testing.T) {
	var shares []float64
	meter := NewMeter(t.Context(), func(share float64) { shares = append(shares, share) })
	for done := range 10_001 {
		if err := meter.Advance(done, 10_000); err != nil {
			t.Fatal(err)
		}
	}
	if len(shares) != reportSteps || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Errorf("reported %v", shares)
	}
}

func TestCancelledWorkIsToldToStop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := NewMeter(ctx, nil).Advance(1, 2); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWorkRestsAfterEachSliceOnOneThread(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		meter, start := NewMeter(t.Context(), nil), time.Now()
		meter.yields = true
		for done := range 6 {
			time.Sleep(slice / 2)
			_ = meter.Advance(done, 6)
		}
		if got, want := time.Since(start), 3*(slice+rest); got != want {
			t.Errorf("took %v, want %v", got, want)
		}
	})
}
