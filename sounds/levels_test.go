package sounds

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/faiface/beep"
	"github.com/faiface/beep/wav"
)

var wavFolder = flag.String("wav", "", "write each effect and the music to this folder, from TestLevels")

// smoothMusic is the sharpest bend that the shaker's hiss may make.
const smoothMusic = 0.04

func decibels(level float64) float64 { return 20 * math.Log10(level) }

func rms(samples []float32) float64 {
	var sum float64
	for _, sample := range samples {
		sum += float64(sample * sample)
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// loudness is the RMS level of the loudest 20 ms.
func loudness(samples []float32) (loudest float64) {
	for window := range slices.Chunk(samples, sampleRate.N(20*ms)) {
		loudest = max(loudest, rms(window))
	}
	return loudest
}

// TestLevels compares every effect with the whole piece at its fullest and
// loudest. With -v it prints the table of docs/sound.md.
func TestLevels(t *testing.T) {
	music := listen(playingMusic(1), pieceLength)
	t.Logf("%-12s peak %5.1f dB, RMS %5.1f dB", "music", decibels(peak(music)), decibels(rms(music)))
	if got := peak(music); got+effectsCeiling >= 1 {
		t.Errorf("the music peaks at %.3f, and could clip with the effects", got)
	}
	if got := sharpestBend(music); got > smoothMusic {
		t.Errorf("the music has a click of %.3f", got)
	}

	all := everyTune()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		samples := renderTune(all[name])
		above, want := decibels(loudness(samples)/rms(music)), 9.0
		if name == Turn.String() || name == Move.String() {
			want = 2 // these are meant to be soft
		}
		t.Logf("%-12s peak %5.1f dB, %4.1f dB above the music", name, decibels(peak(samples)), above)
		if above < want {
			t.Errorf("%s is %.1f dB above the music, want %v", name, above, want)
		}
	}
	if *wavFolder != "" {
		writeWAVs(t)
	}
}

func writeWAVs(t *testing.T) {
	t.Helper()
	for name, tune := range everyTune() {
		effects := connectedEffects()
		effects.play(Eat, tune)
		writeWAV(t, name, effects, tune.length()+50*ms)
	}
	writeWAV(t, "music-full", playingMusic(1), pieceLength)

	for piece := GardenPiece; piece <= CosmosPiece; piece++ {
		length := time.Duration(len(pieces[piece].sections)*barsPerSection) * pieces[piece].barLength()
		writeWAV(t, fmt.Sprint("music-world-", piece), playingPiece(piece), length)
	}

	growing, played := playingMusic(0), 0
	writeWAV(t, "music-growing", beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
		growing.set(Music{Playing: true, Intensity: float64(sampleRate.D(played)) / float64(pieceLength)})
		played += len(samples)
		return growing.Stream(samples)
	}), pieceLength)
}

func writeWAV(t *testing.T, name string, source beep.Streamer, length time.Duration) {
	t.Helper()
	file, err := os.Create(filepath.Join(*wavFolder, name+".wav"))
	if err != nil {
		t.Fatal(err)
	}
	format := beep.Format{SampleRate: sampleRate, NumChannels: 2, Precision: 2}
	if err := errors.Join(wav.Encode(file, beep.Take(sampleRate.N(length), source), format), file.Close()); err != nil {
		t.Fatal(err)
	}
}
