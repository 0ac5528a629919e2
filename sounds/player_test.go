package sounds

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) {
	// oto has no way to stop its own goroutines.
	goleak.VerifyTestMain(m,
		goleak.IgnoreAnyFunction("github.com/ebitengine/oto/v3/internal/mux.(*Mux).loop"),
		goleak.IgnoreAnyFunction("github.com/ebitengine/oto/v3.(*context).readAndWrite"))
}

type fakeDevice struct {
	source          io.Reader
	running, broken atomic.Bool
}

func (d *fakeDevice) open(_ context.Context, source io.Reader) (device, error) {
	d.source = source
	return d, nil
}

func (d *fakeDevice) setRunning(running bool) error {
	if d.broken.Load() {
		return errors.New("unplugged")
	}
	d.running.Store(running)
	return nil
}

// hear returns what the device plays before it is stopped.
func (d *fakeDevice) hear() []float32 {
	var samples []float32
	for synctest.Wait(); d.running.Load(); synctest.Wait() {
		samples = append(samples, listen(d.source, 10*ms)...)
	}
	return samples
}

func startPlayer(t *testing.T) (*Player, *fakeDevice) {
	t.Helper()
	out := &fakeDevice{}
	p := newPlayer(out.open)
	t.Cleanup(p.Close)
	synctest.Wait()
	return p, out
}

func TestEachEffectReachesTheDeviceWhichThenStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, out := startPlayer(t)
		for e := range effectCount {
			p.Play(e)
			got, want := out.hear(), render(e)
			if len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
				t.Fatalf("%v did not reach the device", e)
			}
			if extra := sampleRate.D(len(got) - len(want)); extra > linger+20*ms {
				t.Errorf("the device ran for %v after %v", extra, e)
			}
		}
	})
}

func TestDeviceStaysStoppedWithNothingToHear(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, out := startPlayer(t)
		p.Play(effectCount)
		p.Suspend()
		p.Play(Eat)
		p.Resume()
		p.SetVolume(0)
		p.Play(Eat)
		p.SetVolume(5)
		if got := out.hear(); len(got) > 0 {
			t.Errorf("the device played %d samples", len(got))
		}
		p.Play(Eat)
		if len(out.hear()) == 0 {
			t.Error("sound did not come back")
		}
	})
}

func TestCloseFadesOutAndStopsTheDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, out := startPlayer(t)
		p.Play(Win)
		synctest.Wait()
		samples := listen(out.source, 20*ms)
		go p.Close()
		samples = append(samples, out.hear()...)
		if got := sampleRate.D(len(samples)); got > 200*ms || samples[len(samples)-1] != 0 {
			t.Errorf("played for %v and ended at %v", got, samples[len(samples)-1])
		}
		p.Play(Eat)
		if len(out.hear()) > 0 {
			t.Error("a closed player played")
		}
	})
}

func TestNothingPilesUp(t *testing.T) {
	broken := &fakeDevice{}
	broken.broken.Store(true)
	for name, tc := range map[string]struct {
		open  opener
		notes int
	}{
		"no device": {open: func(context.Context, io.Reader) (device, error) {
			return nil, errors.New("no device")
		}},
		"never ready": {open: func(ctx context.Context, _ io.Reader) (device, error) {
			<-ctx.Done()
			return nil, ctx.Err()
		}},
		"unplugged":   {open: broken.open},
		"not reading": {open: new(fakeDevice).open, notes: len(tunes[Eat])},
	} {
		synctest.Test(t, func(t *testing.T) {
			p := newPlayer(tc.open)
			for range 100 {
				p.Play(Eat)
				synctest.Wait()
			}
			if got := p.mixer.notes.Len(); got != tc.notes {
				t.Errorf("%s: %d notes wait, want %d", name, got, tc.notes)
			}
			start := time.Now()
			p.Close()
			if took := time.Since(start); took > closeTimeout {
				t.Errorf("%s: Close took %v", name, took)
			}
		})
	}
}
