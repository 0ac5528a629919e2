package mapedit

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile/mapcheck"
	"github.com/snake/snake/internal/msg"
)

// ProblemKind says what is wrong.
type ProblemKind uint8

// The kinds of problem, gravest first.
const (
	NoStart ProblemKind = iota
	UnsafeStart
	UnpairedPortal
	// UnplayableLevel is a goal that cannot be played on the map, or with the rules.
	UnplayableLevel
	// SealedFloor can never be reached from the first start.
	SealedFloor
	// WrapOnlyFloor is reached only when edges wrap.
	WrapOnlyFloor
)

// Blocks reports whether a map with this problem cannot be played.
func (st ProblemKind) Blocks() bool { return st < SealedFloor }

// Problem is something that a draft's author should see.
type Problem struct {
	Kind ProblemKind
	// Cells are the ones to mark, in row order.
	Cells []engine.Cell
	// Message is a whole sentence.
	Message msg.Text
}

// UnplayableError holds the gravest problem of a draft that cannot be played.
type UnplayableError struct{ Problem }

func (e *UnplayableError) Error() string { return e.Message.String() }

// Explain implements [msg.Explainer].
func (e *UnplayableError) Explain() msg.Text { return e.Message }

// Map returns the draft as a map that [engine.New] accepts under both kinds
// of edge, with any number of snakes up to its starts. Later edits do not
// affect it. The error is an [*UnplayableError].
func (d *Draft) Map() (engine.Map, error) {
	if problems := d.Problems(); len(problems) > 0 && problems[0].Kind.Blocks() {
		return engine.Map{}, &UnplayableError{problems[0]}
	}
	return d.shown.unfinished().Map, nil
}

// Problems lists what is wrong with the draft as it is shown, gravest first.
// The result is kept until the next change, and is for reading only.
func (d *Draft) Problems() []Problem {
	if d.problemsAreFor != d.revision {
		d.problems, d.problemsAreFor = d.shown.problems(), d.revision
	}
	return d.problems
}

func (s *snapshot) problems() (found []Problem) {
	add := func(kind ProblemKind, cells []engine.Cell, message msg.Text) {
		found = append(found, Problem{kind, cells, message})
	}
	u := s.unfinished()
	checker, err := mapcheck.New(u.Map)
	if err != nil {
		panic("mapedit: a snapshot has one thing on each cell, but: " + err.Error())
	}
	if len(s.starts) == 0 {
		add(NoStart, nil, msg.EditorNoStart())
	}
	seating := checker.Seating()
	for n, start := range s.starts {
		if fault := seating.Add(start); fault != mapcheck.Safe {
			add(UnsafeStart, []engine.Cell{start.Head}, fault.Explain(n+1, s.size))
		}
	}
	if len(u.LooseEnds) > 0 {
		add(UnpairedPortal, u.LooseEnds, msg.EditorUnpairedPortal(msg.Verbatim(string(rune('A'+len(s.portals))))))
	}
	if len(found) == 0 {
		if cells, message, unplayable := levelProblem(u.Map); unplayable {
			add(UnplayableLevel, cells, message)
		}
	}
	if len(s.starts) == 0 {
		return found
	}
	sealed, wrapOnly := checker.Unreached(s.starts[0].Head)
	if len(sealed) > 0 {
		add(SealedFloor, sealed, msg.EditorSealedFloor(len(sealed)))
	}
	if len(wrapOnly) > 0 && s.settings.Rules.Edges != engine.Wrap {
		add(WrapOnlyFloor, wrapOnly, msg.EditorWrapOnlyFloor(len(wrapOnly)))
	}
	return found
}
