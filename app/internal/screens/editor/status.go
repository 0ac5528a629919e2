package editor

import (
	"cmp"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// status is the editor's lines of text.
type status struct {
	title, about, problem, hint *kit.Text
	// wraps is set if the map will be played with wrapping edges, as it was at wrapsRevision.
	wraps         bool
	wrapsRevision int
}

func newStatus() *status {
	return &status{
		title: kit.NewLine(titleFont, msg.Text{}), about: kit.NewLine(aboutFont, msg.Text{}),
		problem: kit.NewParagraph(problemFont, msg.Text{}), hint: kit.NewParagraph(kit.Caption, msg.Text{}),
	}
}

func (s *status) show(saver *saver, advice msg.Text) {
	draft, written := saver.draft, saver.writeState()
	// These are too slow for every cell of a stroke.
	if !draft.Drawing() {
		s.title.Set(msg.Verbatim(saver.name()))
		if s.wrapsRevision != draft.Revision() {
			m, _ := draft.Map() // an unplayable draft gives the zero map, which does not wrap
			s.wraps, s.wrapsRevision = !draft.IsLevel() && saver.catalog.AlwaysWraps(mapcatalog.Entry{Map: m}), draft.Revision()
		}
	}
	var state msg.Text
	switch {
	case saver.unsaved(), written == storage.WriteFailed:
		state = msg.MapsNotSaved()
	case written == storage.Writing:
		state = msg.MapsSaving()
	}
	s.about.Set(msg.Join(describe.Size(draft.Size()), state))
	s.problem.Set(cmp.Or(s.gravest(draft.Problems(), written), goalOf(draft)))
	s.hint.Set(advice)
}

// goalOf is empty for a plain map.
func goalOf(draft *mapedit.Draft) msg.Text {
	if draft.IsLevel() {
		if m, err := draft.Map(); err == nil {
			return describe.Goal(m.Level.Goal)
		}
	}
	return msg.Text{}
}

// gravest returns the one thing that the player most needs to know, if any.
func (s *status) gravest(problems []mapedit.Problem, written storage.WriteState) msg.Text {
	switch found := len(problems) > 0; {
	case found && problems[0].Kind.Blocks():
		return problems[0].Message
	case written == storage.WriteFailed:
		return msg.EditorCannotStore()
	case found && problems[0].Kind == mapedit.SealedFloor:
		return msg.EditorCrosses(problems[0].Message)
	case found && s.wraps:
		return msg.EditorDotsWrap()
	case found:
		return msg.EditorDots(problems[0].Message)
	case s.wraps:
		return msg.EditorGapsWrap()
	default:
		return msg.Text{}
	}
}
