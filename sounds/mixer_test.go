package sounds

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"
	"time"
)

// listen reads the left channel for the given time.
func listen(source io.Reader, d time.Duration) []float32 {
	data := make([]byte, sampleRate.N(d)*bytesPerFrame)
	if _, err := io.ReadFull(source, data); err != nil {
		panic(err)
	}
	var samples []float32
	for frame := range slices.Chunk(data, bytesPerFrame) {
		samples = append(samples, math.Float32frombits(binary.LittleEndian.Uint32(frame)))
	}
	return samples
}

func connectedMixer() *mixer {
	m := newMixer()
	m.setConnected(true)
	return m
}

func render(e Effect) []float32 {
	m := connectedMixer()
	m.play(e)
	return listen(m, tunes[e].length()+10*ms)
}

func peak(samples []float32) float64 {
	return float64(max(slices.Max(samples), -slices.Min(samples)))
}

// sharpestBend is the largest second difference. It is small for any smooth
// wave of a musical pitch, and as large as the jump where there is a click.
func sharpestBend(samples []float32) float64 {
	var sharpest float64
	for i := 2; i < len(samples); i++ {
		sharpest = max(sharpest, math.Abs(float64(samples[i]-2*samples[i-1]+samples[i-2])))
	}
	return sharpest
}

func TestEffectsAreAudibleAndSmooth(t *testing.T) {
	for e := range effectCount {
		t.Run(e.String(), func(t *testing.T) {
			samples := render(e)
			end := sampleRate.N(tunes[e].length())
			if got := peak(samples); got < 0.1 || got >= knee {
				t.Errorf("peak %.3f, want 0.1 to %v", got, knee)
			}
			if got := peak(samples[:5]); got > 0.001 {
				t.Errorf("starts at %v, want silence", got)
			}
			if got := peak(samples[end-20:]); got > 0.001 {
				t.Errorf("ends at %v, want silence", got)
			}
			if got := sharpestBend(samples); got > 0.03 {
				t.Errorf("a click of %.3f", got)
			}
		})
	}
}

func TestEffectNames(t *testing.T) {
	want := []string{
		"eat", "star", "star-appears", "crash", "best", "win", "move", "menu", "count", "go", "warning", "invalid(11)",
	}
	for e := range effectCount + 1 {
		if got := e.String(); got != want[e] {
			t.Errorf("effect %d is %q, want %q", e, got, want[e])
		}
	}
}

func TestOverlappingEffectsDoNotClip(t *testing.T) {
	m := connectedMixer()
	var samples []float32
	for range 200 {
		for e := range effectCount {
			m.play(e)
		}
		samples = append(samples, listen(m, 5*ms)...)
	}
	if got := peak(samples); got < knee || got > 0.98 {
		t.Errorf("peak %.3f, want %v to 0.98", got, knee)
	}
	if got := sharpestBend(samples); got > 0.1 {
		t.Errorf("a click of %.3f", got)
	}
}

func TestVolumeRisesInEvenSteps(t *testing.T) {
	peakAt := func(level int) float64 {
		m := connectedMixer()
		m.setVolume(level)
		m.play(Count)
		return peak(listen(m, 50*ms))
	}
	if peakAt(0) != 0 || peakAt(-1) != 0 {
		t.Error("level 0 or below is not silent")
	}
	if peakAt(99) != peakAt(MaxVolume) {
		t.Error("a level past the maximum differs from the maximum")
	}
	for level := 1; level < MaxVolume; level++ {
		if step := 20 * math.Log10(peakAt(level+1)/peakAt(level)); math.Abs(step-3.5) > 0.01 {
			t.Errorf("level %d is %.2f dB below the next, want 3.5", level, step)
		}
	}
}

func TestCuttingASoundShortDoesNotClick(t *testing.T) {
	for name, cut := range map[string]func(*mixer){
		"mute":    func(m *mixer) { m.setVolume(0) },
		"suspend": func(m *mixer) { m.setSuspended(true) },
	} {
		for after := 10 * ms; after < 20*ms; after += ms {
			m := connectedMixer()
			m.play(Crash)
			samples := listen(m, after)
			cut(m)
			samples = append(samples, listen(m, 40*ms)...)
			if got := sharpestBend(samples); got > 0.01 {
				t.Errorf("%s after %v: a click of %.3f", name, after, got)
			}
			m.setVolume(MaxVolume)
			m.setSuspended(false)
			if got := peak(listen(m, 40*ms)); got != 0 {
				t.Errorf("%s after %v: the sound came back at %.3f", name, after, got)
			}
		}
	}
}

func TestBuffersAddUpToAtMost60ms(t *testing.T) {
	// In halves of its buffer: how much oto's driver holds, and takes at once.
	for goos, driver := range map[string]struct{ holds, takes time.Duration }{
		"linux": {2, 1}, "windows": {2, 2}, "darwin": {2, 1}, "ios": {2, 1}, "js": {3, 2}, "android": {14, 6},
	} {
		half := driverBuffer(goos) / 2
		if total := (driver.holds*half + queueLength + readLength).Round(ms); total > 60*ms {
			t.Errorf("%s buffers %v", goos, total)
		}
		if driver.takes*half > queueLength {
			t.Errorf("%s takes more at once than the queue holds", goos)
		}
	}
	if n, _ := newMixer().Read(make([]byte, 1<<16)); n != sampleRate.N(readLength)*bytesPerFrame {
		t.Errorf("one read gave %d bytes, want %v of sound", n, readLength)
	}
}

func BenchmarkMixWin(b *testing.B) {
	m := connectedMixer()
	data := make([]byte, sampleRate.N(tunes[Win].length())*bytesPerFrame)
	for b.Loop() {
		m.play(Win)
		if _, err := io.ReadFull(m, data); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/tunes[Win].length().Seconds(), "%core")
}
