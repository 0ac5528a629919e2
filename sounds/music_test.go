package sounds

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

var (
	barsPerPiece = len(mainPiece.sections) * barsPerSection
	barLength    = mainPiece.barLength()
	pieceLength  = time.Duration(barsPerPiece) * barLength
)

func playingMusic(intensity float64) *musicTrack {
	m := &musicTrack{}
	m.configure(loudest)
	m.set(Music{Playing: true, Intensity: intensity})
	return m
}

func TestNoBarComesBackForMinutes(t *testing.T) {
	if pieceLength < 3*time.Minute {
		t.Errorf("the piece lasts %v", pieceLength)
	}
	heard := map[string]int{}
	for n := range len(mainPiece.leads) * barsPerPiece {
		notes := fmt.Sprint(mainPiece.arrange(n, melodyEnters).appendNotes(nil))
		if first, ok := heard[notes]; ok {
			t.Errorf("bar %d repeats bar %d", n, first)
		}
		heard[notes] = n
	}
}

func TestEachLayerAddsNotes(t *testing.T) {
	for n := range barsPerPiece {
		count := 0
		for _, intensity := range []float64{0, melodyEnters, bassLineEnters, shakerEnters, drumsEnter, arpeggioEnters, fullBandEnters} {
			notes := mainPiece.arrange(n, intensity).appendNotes(nil)
			if len(notes) <= count {
				t.Errorf("bar %d has no more notes at intensity %v", n, intensity)
			}
			count = len(notes)
		}
	}
}

func TestMusicFadesOutAndGoesOnFromItsBar(t *testing.T) {
	for name, cut := range silencing {
		m := playingMusic(1)
		samples := listen(m, barLength+barLength/2)
		m.configure(cut)
		samples = append(samples, listen(m, musicFade+20*ms)...)
		if got := peak(listen(m, time.Second)); got != 0 {
			t.Errorf("%s: the music goes on at %v", name, got)
		}
		m.configure(loudest)
		resumed := listen(m, barLength/2)
		if got := sharpestBend(slices.Concat(samples, resumed)); got > smoothMusic {
			t.Errorf("%s: a click of %.3f", name, got)
		}

		secondBar := playingMusic(1)
		secondBar.sequencer.nextBar = 1
		if !slices.Equal(resumed, listen(secondBar, barLength/2)) {
			t.Errorf("%s: the music did not go on from the second bar", name)
		}
	}
}

// Without percussion the waves are so smooth that even a small step would show.
func TestChangingTheMusicDoesNotClick(t *testing.T) {
	m := playingMusic(0)
	var samples []float32
	for i := range 200 {
		m.set(Music{Playing: i%7 != 0 && i%40 < 35, Intensity: float64(i%3) * bassLineEnters / 2})
		m.configure(settings{volume: i % 11, musicVolume: MaxVolume - i%5, connected: true})
		samples = append(samples, listen(m, 70*ms)...)
	}
	if got := sharpestBend(samples); got > 0.003 {
		t.Errorf("a click of %.4f", got)
	}
}

func TestMusicHasItsOwnVolumeUnderTheMainOne(t *testing.T) {
	peakAt := func(volume, musicVolume int) float64 {
		m := playingMusic(0)
		m.configure(settings{volume: volume, musicVolume: musicVolume, connected: true})
		return decibels(peak(listen(m, time.Second)))
	}
	full := peakAt(MaxVolume, MaxVolume)
	for _, c := range []struct{ got, want float64 }{
		{peakAt(MaxVolume, MaxVolume-3), -6}, {peakAt(MaxVolume-2, MaxVolume), -7}, {peakAt(MaxVolume-2, MaxVolume-3), -13},
	} {
		if change := c.got - full; change < c.want-0.01 || change > c.want+0.01 {
			t.Errorf("the music changed by %.2f dB, want %v", change, c.want)
		}
	}
}

func BenchmarkMusic(b *testing.B) {
	m := playingMusic(1)
	var block [192][2]float64
	b.ReportAllocs()
	for b.Loop() {
		m.Stream(block[:])
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/sampleRate.D(len(block)).Seconds(), "%core")
}
