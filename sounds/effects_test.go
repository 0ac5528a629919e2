package sounds

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/faiface/beep"
)

// listen reads the left channel for the given time.
func listen(source beep.Streamer, d time.Duration) []float32 {
	samples := make([]float32, 0, sampleRate.N(d))
	var block [480][2]float64
	for len(samples) < cap(samples) {
		n, _ := source.Stream(block[:min(len(block), cap(samples)-len(samples))])
		for _, frame := range block[:n] {
			samples = append(samples, float32(frame[0]))
		}
	}
	return samples
}

// loudest is the settings of a new Player with a device.
var loudest = settings{volume: MaxVolume, musicVolume: MaxVolume, connected: true}

func connectedEffects() *effectsTrack {
	t := &effectsTrack{}
	t.configure(loudest)
	return t
}

func renderTune(tune tune) []float32 {
	t := connectedEffects()
	t.play(Eat, tune)
	return listen(t, tune.length()+10*ms)
}

func render(e Effect) []float32 { return renderTune(tunes[e]) }

// everyTune names the effects, and the steps of the apples' scale.
func everyTune() map[string]tune {
	all := map[string]tune{}
	for e := range effectCount {
		all[e.String()] = tunes[e]
	}
	for step := 1; step < len(appleScale); step++ {
		all["eat-"+strconv.Itoa(step)] = eatTune(step)
	}
	return all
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
	for name, tune := range everyTune() {
		t.Run(name, func(t *testing.T) {
			samples := renderTune(tune)
			end := sampleRate.N(tune.length())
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
		"eat", "star", "star-appears", "crash", "best", "win", "move", "menu", "count", "go", "warning",
		"turn", "rival-crash",
		"key", "unlock", "push", "break", "toadstool", "fuse", "blast", "warp", "flip", "scissors",
		"snail", "gem", "hunger", "brick", "stone", "arrow", "morsel", "comeback", "split-ahead", "split-behind",
		"goal", "first-star", "second-star", "third-star", "invalid(37)",
	}
	for e := range effectCount + 1 {
		if got := e.String(); got != want[e] {
			t.Errorf("effect %d is %q, want %q", e, got, want[e])
		}
	}
}

func TestOverlappingEffectsDoNotClip(t *testing.T) {
	m := connectedEffects()
	var samples []float32
	for range 200 {
		for e := range effectCount {
			m.play(e, tunes[e])
		}
		samples = append(samples, listen(m, 5*ms)...)
	}
	if got := peak(samples); got < knee || got > effectsCeiling {
		t.Errorf("peak %.3f, want %v to %v", got, knee, effectsCeiling)
	}
	if got := sharpestBend(samples); got > 0.1 {
		t.Errorf("a click of %.3f", got)
	}
}

func TestVolumeRisesInEvenSteps(t *testing.T) {
	peakAt := func(level int) float64 {
		m := connectedEffects()
		m.configure(settings{volume: level, connected: true})
		m.play(Count, tunes[Count])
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

var silencing = map[string]settings{
	"mute":    {musicVolume: MaxVolume, connected: true},
	"suspend": {volume: MaxVolume, musicVolume: MaxVolume, connected: true, suspended: true},
}

func TestCuttingASoundShortDoesNotClick(t *testing.T) {
	for name, cut := range silencing {
		for after := 10 * ms; after < 20*ms; after += ms {
			m := connectedEffects()
			m.play(Crash, tunes[Crash])
			samples := listen(m, after)
			m.configure(cut)
			samples = append(samples, listen(m, 40*ms)...)
			if got := sharpestBend(samples); got > 0.01 {
				t.Errorf("%s after %v: a click of %.3f", name, after, got)
			}
			m.configure(loudest)
			if got := peak(listen(m, 40*ms)); got != 0 {
				t.Errorf("%s after %v: the sound came back at %.3f", name, after, got)
			}
		}
	}
}

// strongest returns the pitch of the apples' scale that is loudest in samples.
func strongest(samples []float32) float64 {
	strength := func(pitch float64) float64 {
		var sum complex128
		for i, sample := range samples {
			sum += cmplx.Rect(float64(sample), 2*math.Pi*pitch*float64(i)/float64(sampleRate))
		}
		return cmplx.Abs(sum)
	}
	return slices.MaxFunc(appleScale[:], func(a, b float64) int { return cmp.Compare(strength(a), strength(b)) })
}

func TestApplesClimbAScaleAndStayAtItsTop(t *testing.T) {
	for step, want := range map[int]float64{-1: c5, 0: c5, 1: d5, 2: e5, 3: g5, 5: c6, 7: e6, 99: e6} {
		if got := strongest(renderTune(eatTune(step))); got != want {
			t.Errorf("step %d sounds at %v Hz, want %v", step, got, want)
		}
	}
}

func BenchmarkMixWin(b *testing.B) {
	m := connectedEffects()
	var block [192][2]float64
	for b.Loop() {
		m.play(Win, tunes[Win])
		for m.notes.Len() > 0 {
			m.Stream(block[:])
		}
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/tunes[Win].length().Seconds(), "%core")
}

func TestEachEffectHasASoundOfItsOwn(t *testing.T) {
	for e := range effectCount {
		for other := range e {
			if slices.Equal(tunes[e], tunes[other]) {
				t.Errorf("%v sounds like %v", e, other)
			}
		}
	}
}
