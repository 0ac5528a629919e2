package mapedit

import (
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile/mapcheck"
)

// ProblemKind says what is wrong.
type ProblemKind uint8

// The kinds of problem, gravest first.
const (
	NoStart ProblemKind = iota
	UnsafeStart
	UnpairedPortal
	// SealedFloor can never be reached from the first start.
	SealedFloor
	// WrapOnlyFloor is reached only when edges wrap.
	WrapOnlyFloor
)

// Blocks reports whether a map with this problem cannot be played.
func (k ProblemKind) Blocks() bool { return k < SealedFloor }

// Problem is something that a draft's author should see.
type Problem struct {
	Kind ProblemKind
	// Cells are the ones to mark, in row order.
	Cells []engine.Cell
	// Message is a whole sentence.
	Message string
}

// UnplayableError holds the gravest problem of a draft that cannot be played.
type UnplayableError struct{ Problem }

func (e *UnplayableError) Error() string { return e.Message }

// Map returns the draft as a map that [engine.New] accepts under both kinds
// of edge, with any number of snakes up to its starts. Later edits do not
// affect it. The error is an [*UnplayableError].
func (d *Draft) Map() (engine.Map, error) {
	if problems := d.Problems(); len(problems) > 0 && problems[0].Kind.Blocks() {
		return engine.Map{}, &UnplayableError{problems[0]}
	}
	return d.sheet.unfinished().Map, nil
}

// Problems lists what is wrong with the draft as it is shown, gravest first.
// The result is kept until the next change, and is for reading only.
func (d *Draft) Problems() []Problem {
	if d.problemsAreFor != d.revision {
		d.problems, d.problemsAreFor = d.sheet.problems(), d.revision
	}
	return d.problems
}

func (s *sheet) problems() (found []Problem) {
	add := func(kind ProblemKind, cells []engine.Cell, format string, args ...any) {
		found = append(found, Problem{kind, cells, fmt.Sprintf(format, args...)})
	}
	u := s.unfinished()
	ground, err := mapcheck.New(u.Map)
	if err != nil {
		panic("mapedit: a sheet has one thing on each cell, but: " + err.Error())
	}
	if len(s.starts) == 0 {
		add(NoStart, nil, "The map needs a start.")
	}
	seating := ground.Seating()
	for n, start := range s.starts {
		if fault := seating.Add(start); fault != mapcheck.Safe {
			add(UnsafeStart, []engine.Cell{start.Head}, "%v", fault.Explain(n+1, s.size))
		}
	}
	if len(u.LooseEnds) > 0 {
		add(UnpairedPortal, u.LooseEnds, "Portal %c needs its other end.", 'A'+len(s.portals))
	}
	if len(s.starts) == 0 {
		return found
	}
	sealed, wrapOnly := ground.Unreached(s.starts[0].Head)
	if len(sealed) > 0 {
		add(SealedFloor, sealed, "%s sealed off, and will get no food.", cellsAre(len(sealed)))
	}
	if len(wrapOnly) > 0 {
		add(WrapOnlyFloor, wrapOnly, "%s in reach only when edges wrap.", cellsAre(len(wrapOnly)))
	}
	return found
}

func cellsAre(count int) string {
	if count == 1 {
		return "1 floor cell is"
	}
	return fmt.Sprintf("%d floor cells are", count)
}
