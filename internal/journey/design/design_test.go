package main

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/mapfile"
)

// BenchmarkDifficulty prints the simulated curve, and fails if it has lost its shape.
func BenchmarkDifficulty(b *testing.B) {
	const (
		tries                     = 200
		firstLevels, firstPercent = 4, 80
		// wallPoints is how far below the mean of its neighbours a level may fall.
		wallPoints = 20
	)
	var c curve
	for b.Loop() {
		var err error
		if c, err = simulate(journey.Levels(), tries); err != nil {
			b.Fatal(err)
		}
	}
	fmt.Print(c) // a benchmark's log is cut to ten lines

	for i, outcome := range c.outcomes {
		before, after := max(i-1, 1-i), min(i+1, 2*len(c.outcomes)-3-i) // an end has one neighbour
		if beside := (c.outcomes[before].Percent() + c.outcomes[after].Percent()) / 2; outcome.Percent() < beside-wallPoints {
			b.Errorf("level %d is a wall: %.1f%% beside %.1f%%", i+1, outcome.Percent(), beside)
		}
		if i < firstLevels && outcome.Percent() < firstPercent {
			b.Errorf("only %.1f%% finish level %d", outcome.Percent(), i+1)
		}
	}
	worlds := journey.Worlds()
	for i, world := range worlds[1:] {
		if c.inWorld(world).Percent() >= c.inWorld(worlds[i]).Percent() {
			b.Errorf("%s is no harder than %s", world.Title(), worlds[i].Title())
		}
	}
}

func TestProveSetsParAndWritesAProof(t *testing.T) {
	level, folder := journey.Levels()[0], t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("..")); err != nil {
		t.Fatal(err)
	}
	mapPath, proofPath := filepath.Join(folder, level.MapPath()), filepath.Join(folder, level.ProofPath())
	read := func(path string) []byte {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	if err := os.WriteFile(mapPath, parLine.ReplaceAll(read(mapPath), []byte("par = 1")), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := prove(io.Discard, folder, []journey.Level{level}, 2); err != nil {
		t.Fatal(err)
	}
	file, err := mapfile.Decode(read(mapPath), mapPath)
	if err != nil {
		t.Fatal(err)
	}
	proof, err := replay.Decode(read(proofPath))
	if err != nil {
		t.Fatal(err)
	}
	end, err := proof.Verify()
	if err != nil {
		t.Fatal(err)
	}
	if par := file.Map.Level.Goal.Par; par != proof.Setup().Goal.Par || 5*par < 6*end.Tick() || end.Progress().Stars.Count() != 3 {
		t.Errorf("the file's par is %d and the proof's %d, which earns %+v in %d steps", par, proof.Setup().Goal.Par, end.Progress().Stars, end.Tick())
	}
}

func TestSheetHasARowForEachWorld(t *testing.T) {
	var file bytes.Buffer
	if err := writeSheet(&file, journey.Levels()[:sheetColumns+1], minWidth); err != nil {
		t.Fatal(err)
	}
	if got, err := png.DecodeConfig(&file); err != nil || got.Width != 525 || got.Height != 225 {
		t.Errorf("the sheet is %dx%d (%v), want 525x225", got.Width, got.Height, err)
	}
}

func TestCurveSaysThatItIsSimulated(t *testing.T) {
	var text strings.Builder
	if err := writeCurve(&text, journey.Levels()[:1], 2); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"simulated player: 2 tries", " 1 first-bite", " 1 Garden"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("no %q in:\n%s", want, &text)
		}
	}
}
