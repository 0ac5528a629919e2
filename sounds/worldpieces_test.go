package sounds

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

func playingPiece(piece Piece) *musicTrack {
	m := playingMusic(1)
	m.set(Music{Playing: true, Intensity: 1, Piece: piece})
	return m
}

func TestNoTwoWorldsShareABarAndNoneRepeatsWithinALevel(t *testing.T) {
	const longestLevel = 80 * time.Second
	heard := map[string]string{}
	for n, p := range pieces[GardenPiece:] {
		bars := len(p.leads) * len(p.sections) * barsPerSection
		if length := time.Duration(bars) * p.barLength(); length < longestLevel {
			t.Errorf("world %d repeats after %v", n+1, length)
		}
		for played := range bars {
			a := p.arrange(played, 1)
			notes, place := fmt.Sprint(a.bar, a.lead), fmt.Sprintf("bar %d of world %d", played, n+1)
			if first, ok := heard[notes]; ok {
				t.Errorf("%s repeats %s", place, first)
			}
			heard[notes] = place
		}
	}
}

func TestTheWorldsAreAsLoudAsTheMainPieceAndDoNotClick(t *testing.T) {
	const mainRMS = -31.5
	for piece := GardenPiece; piece <= CosmosPiece; piece++ {
		music := listen(playingPiece(piece), 2*pieces[piece].barLength())
		if level := decibels(rms(music)); level < mainRMS-2.5 || level > mainRMS+2 || peak(music)+effectsCeiling >= 1 || sharpestBend(music) > smoothMusic {
			t.Errorf("world %d: RMS %.1f dB, peak %.3f, bend %.3f", piece, level, peak(music), sharpestBend(music))
		}
	}
}

func TestAnotherPieceBeginsAtItsStart(t *testing.T) {
	m := playingMusic(1)
	listen(m, barLength+barLength/2)
	m.set(Music{})
	listen(m, time.Second)
	m.set(Music{Playing: true, Intensity: 1, Piece: LagoonPiece})
	if !slices.Equal(listen(m, time.Second), listen(playingPiece(LagoonPiece), time.Second)) {
		t.Error("the lagoon's piece did not begin at its first bar")
	}
}
