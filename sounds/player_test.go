package sounds

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/faiface/beep"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) {
	// oto has no way to stop its own goroutines.
	goleak.VerifyTestMain(m,
		goleak.IgnoreAnyFunction("github.com/ebitengine/oto/v3/internal/mux.(*Mux).loop"),
		goleak.IgnoreAnyFunction("github.com/ebitengine/oto/v3.(*context).readAndWrite"))
}

type fakeDevice struct {
	source, music         beep.Streamer
	running, musicRunning atomic.Bool
	missing, broken       atomic.Bool
	searches              atomic.Int32
}

func (d *fakeDevice) open(_ context.Context, effects, music beep.Streamer) (device, error) {
	d.searches.Add(1)
	if d.missing.Load() {
		return nil, ErrNoDevice
	}
	d.source, d.music = effects, music
	return d, nil
}

func (d *fakeDevice) setRunning(effects, music bool) error {
	if d.broken.Load() {
		return errors.New("unplugged")
	}
	d.running.Store(effects)
	d.musicRunning.Store(music)
	return nil
}

// hear returns the effects that the device plays before they are stopped.
func (d *fakeDevice) hear() []float32 {
	var samples []float32
	for synctest.Wait(); d.running.Load(); synctest.Wait() {
		samples = append(samples, listen(d.source, 10*ms)...)
	}
	return samples
}

// hearMusic returns the next second of music, or less if it is stopped.
func (d *fakeDevice) hearMusic() []float32 {
	var samples []float32
	for synctest.Wait(); d.musicRunning.Load() && len(samples) < int(sampleRate); synctest.Wait() {
		samples = append(samples, listen(d.music, 10*ms)...)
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
		if got := sampleRate.D(len(samples)); got > buffers.drain+100*ms || samples[len(samples)-1] != 0 {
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
		"no device": {open: func(context.Context, beep.Streamer, beep.Streamer) (device, error) {
			return nil, ErrNoDevice
		}},
		"never ready": {open: func(ctx context.Context, _, _ beep.Streamer) (device, error) {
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
			if got := p.effects.notes.Len(); got != tc.notes {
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

func startWithoutDevice(t *testing.T) (*Player, *fakeDevice) {
	t.Helper()
	out := &fakeDevice{}
	out.missing.Store(true)
	p := newPlayer(out.open)
	t.Cleanup(p.Close)
	synctest.Wait()
	return p, out
}

func TestCheckDeviceTellsTheTruth(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, out := startWithoutDevice(t)
		if err := p.CheckDevice(); !errors.Is(err, ErrNoDevice) {
			t.Errorf("without a device: %v", err)
		}
		out.missing.Store(false)
		if err := p.CheckDevice(); err != nil {
			t.Errorf("with a device: %v", err)
		}
		if p.Play(Eat); len(out.hear()) == 0 {
			t.Error("the new device is silent")
		}
		out.broken.Store(true)
		for range 2 {
			if err := p.CheckDevice(); err == nil || errors.Is(err, ErrNoDevice) {
				t.Errorf("with a device that has failed: %v", err)
			}
		}
	})
}

func TestALateDeviceIsFoundByPlaying(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, out := startWithoutDevice(t)
		time.Sleep(time.Hour)
		if got := out.searches.Load(); got != 1 {
			t.Errorf("an idle player looked %d times, want 1", got)
		}
		p.SetMusic(Music{Playing: true})
		for range 30 {
			p.Play(Turn)
			time.Sleep(searchInterval / 10)
		}
		if got := out.searches.Load(); got != 4 {
			t.Errorf("looked %d times, want one more in each of three intervals", got)
		}
		out.missing.Store(false)
		p.Play(Turn)
		if len(out.hearMusic()) == 0 {
			t.Error("the music did not start on the new device")
		}
	})
}

func TestTheDeviceRunsOnlyWhileMusicIsHeard(t *testing.T) {
	for name, silence := range map[string]func(*Player){
		"stop":       func(p *Player) { p.SetMusic(Music{}) },
		"mute":       func(p *Player) { p.SetVolume(0) },
		"no music":   func(p *Player) { p.SetMusicVolume(0) },
		"background": (*Player).Suspend,
		"close":      func(p *Player) { go p.Close() },
	} {
		synctest.Test(t, func(t *testing.T) {
			p, out := startPlayer(t)
			p.SetMusic(Music{Playing: true, Intensity: 1})
			if got := out.hearMusic(); len(got) < int(sampleRate) || peak(got) < 0.05 || out.running.Load() {
				t.Fatalf("%s: the music did not play alone", name)
			}
			silence(p)
			got := out.hearMusic()
			if took := sampleRate.D(len(got)); took > musicFade+buffers.drain+20*ms || got[len(got)-1] != 0 {
				t.Errorf("%s: the device ran for %v and ended at %v", name, took, got[len(got)-1])
			}
		})
	}
}
