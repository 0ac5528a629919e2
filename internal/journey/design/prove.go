package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/journey/autoplay"
)

var parLine = regexp.MustCompile(`(?m)^par = \d+`)

// prove goes on past a level that it cannot solve, since a run takes a while.
func prove(w io.Writer, folder string, levels []journey.Level, tries int) error {
	var failures []error
	for _, level := range levels {
		if err := proveLevel(w, folder, level, tries); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", level.MapPath(), err))
		}
	}
	return errors.Join(failures...)
}

func proveLevel(w io.Writer, folder string, level journey.Level, tries int) error {
	solutions, err := autoplay.Solve(level.Setup(), tries)
	if err != nil {
		return err
	}
	// The very best games owe much to lucky apples.
	good, usual := solutions[len(solutions)/10], solutions[len(solutions)/2]
	setup := level.Setup()
	setup.Goal.Par = parFor(good.End, usual.End)
	proof, err := good.Under(setup)
	if err != nil {
		return err
	}
	mapPath := filepath.Join(folder, level.MapPath())
	text, err := os.ReadFile(mapPath)
	if err != nil {
		return err
	}
	if !parLine.Match(text) {
		return errors.New(`it needs a line such as "par = 0"`)
	}
	_, err = fmt.Fprintf(w, "%2d %-16s solved %3d of %d, proof %d steps in %d s, par %d\n",
		level.Number, level.ID, len(solutions), tries, proof.Steps(), good.End.ElapsedMillis()/1000, setup.Goal.Par)
	return errors.Join(err,
		os.WriteFile(mapPath, parLine.ReplaceAll(text, fmt.Appendf(nil, "par = %d", setup.Goal.Par)), 0o666),
		os.WriteFile(filepath.Join(folder, level.ProofPath()), proof.Encode(), 0o666))
}

// parFor leaves a fifth to spare over the proof, and a tenth over a faultless
// game with middling luck, but no more than a half: the solver can lose its way.
func parFor(proof, usual *engine.Game) int {
	if proof.Setup().Goal.Kind == engine.Survive {
		return min(proof.Snake(0).Apples*4/5, usual.Snake(0).Apples*9/10)
	}
	const roundTo = 10
	steps := min(max(proof.Tick()*6/5, usual.Tick()*11/10), proof.Tick()*3/2)
	return (steps/roundTo + 1) * roundTo
}
