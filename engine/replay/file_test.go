package replay

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"slices"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestAFileCutAtAnyLengthIsCutShort(t *testing.T) {
	data := everything().Encode()
	for length := range data {
		if _, err := Decode(data[:length]); !errors.Is(err, ErrCutShort) {
			t.Errorf("at %d of %d bytes: %v", length, len(data), err)
		}
	}
}

func TestAnyFlippedBitIsRefused(t *testing.T) {
	data := everything().Encode()
	for bit := range 8 * len(data) {
		flipped := slices.Clone(data)
		flipped[bit/8] ^= 1 << (bit % 8)
		if _, err := Decode(flipped); err == nil {
			t.Errorf("bit %d went unnoticed", bit)
		}
	}
}

// altered returns a file with a good checksum and a doubtful content.
func altered(change func(*Replay)) []byte {
	r := everything()
	change(r)
	return r.Encode()
}

func withByte(at int, value byte) []byte {
	data := everything().Encode()
	data[at] = value
	return data
}

func TestDecodeNamesTheCause(t *testing.T) {
	newerRules := withByte(bodyAt, engine.NewestRulesVersion+1)
	noRules := withByte(bodyAt, 0)
	turn := func(gap, snake int) []byte { return appendTurn(nil, gap, snake, engine.Left) }
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"a picture":         {[]byte("\x89PNG\r\n\x1a\n and so on, and so on"), ErrNotReplay},
		"newer format":      {withByte(versionAt, formatVersion+1), ErrNewer},
		"newer rules":       {frame(newerRules[:len(newerRules)-checksumBytes]), ErrNewer},
		"no rules version":  {frame(noRules[:len(noRules)-checksumBytes]), ErrDamaged},
		"trailing data":     {append(everything().Encode(), 0), ErrDamaged},
		"huge length":       {withByte(lengthAt, 0xff), ErrTooLarge},
		"too many steps":    {altered(func(r *Replay) { r.steps = engine.MaxSteps + 1 }), ErrTooLarge},
		"huge board":        {altered(func(r *Replay) { r.setup.Map.Size.Height = 1 << 30 }), ErrTooLarge},
		"no board":          {altered(func(r *Replay) { r.setup.Map.Size.Width = 0 }), ErrDamaged},
		"no snakes":         {altered(func(r *Replay) { r.setup.Rules.Snakes, r.meta.Players = 0, nil }), ErrDamaged},
		"unknown mode":      {altered(func(r *Replay) { r.setup.Rules.Mode = 9 }), ErrDamaged},
		"wall off board":    {altered(func(r *Replay) { r.setup.Map.Walls[0].Y = 50 }), ErrDamaged},
		"name is not text":  {altered(func(r *Replay) { r.meta.Players[0] = "\xff" }), ErrDamaged},
		"turn after end":    {altered(func(r *Replay) { r.turns = turn(r.steps, 0) }), ErrDamaged},
		"turn for no snake": {altered(func(r *Replay) { r.turns = turn(0, 2) }), ErrDamaged},
		"two turns at once": {altered(func(r *Replay) { r.turns = slices.Repeat(turn(0, 0), 2) }), ErrDamaged},
		"too many turns": {altered(func(r *Replay) {
			r.steps, r.turns = engine.MaxSteps, slices.Repeat(turn(1, 0), maxTurns+1)
		}), ErrTooLarge},
	} {
		if _, err := Decode(c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestAFalseClaimIsRefused(t *testing.T) {
	for name, change := range map[string]func(*Replay){
		"higher score": func(r *Replay) { r.standings[0].score++ },
		"other ending": func(r *Replay) { r.standings[0].cause, r.standings[1].cause = engine.Won, engine.Won },
		"not ended":    func(r *Replay) { r.standings[0].cause = engine.Playing },
		"more steps":   func(r *Replay) { r.steps = engine.MaxSteps },
		"other seed":   func(r *Replay) { r.setup.Seed++ },
	} {
		r := must(Decode(altered(change)))
		_, verifyErr := r.Verify()
		_, playerErr := NewPlayer(r)
		_, resumeErr := Resume(r)
		if !errors.Is(verifyErr, ErrDamaged) || !errors.Is(playerErr, ErrDamaged) || !errors.Is(resumeErr, ErrDamaged) {
			t.Errorf("%s: got %v; %v; %v", name, verifyErr, playerErr, resumeErr)
		}
	}
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestReadStopsAtTheLimit(t *testing.T) {
	var rest endless
	_, err := Read(io.MultiReader(bytes.NewReader(everything().Encode()), &rest))
	if !errors.Is(err, ErrTooLarge) || rest.read > MaxBytes {
		t.Errorf("got %v after %d bytes", err, rest.read)
	}
}

func TestTheLargestGameFitsInAFile(t *testing.T) {
	r := must(Record(enginetest.Open(100, 100, 1), Meta{})).Replay()
	r.steps = engine.MaxSteps
	// A gap of 4 steps is the least that takes two bytes, and one of 512 three.
	const wide = (engine.MaxSteps - 1 - 4*maxTurns) / (512 - 4)
	r.turns = slices.Concat(
		slices.Repeat(appendTurn(nil, 4, 0, engine.Left), maxTurns-wide),
		slices.Repeat(appendTurn(nil, 512, 0, engine.Left), wide))
	for i := range 9000 {
		r.setup.Map.Starts = append(r.setup.Map.Starts, engine.Start{Head: r.setup.Map.Size.Cell(i)})
	}
	if _, err := Decode(r.Encode()); err != nil {
		t.Error(err)
	}
}

// FuzzDecode also frames each input, or the checksum would stop nearly all of them.
func FuzzDecode(f *testing.F) {
	for _, c := range fixtures {
		data := must(testdata.ReadFile("testdata/" + c.file))
		f.Add(data)
		f.Add(data[:len(data)-checksumBytes])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Decode(data)
		if err != nil && len(data) >= bodyAt {
			r, err = Decode(frame(slices.Clone(data)))
		}
		if err != nil {
			return
		}
		if again, err := Decode(r.Encode()); err != nil || !reflect.DeepEqual(again, r) {
			t.Fatalf("written and read again: %+v, %v; want %+v", again, err, r)
		}
		if r.Steps() > 50_000 {
			return
		}
		if g, err := r.Verify(); err == nil && (g.Tick() != r.Steps() || g.Over() != r.Ended()) {
			t.Fatalf("verified, yet at step %d of %d, with Over() = %v", g.Tick(), r.Steps(), g.Over())
		}
	})
}
