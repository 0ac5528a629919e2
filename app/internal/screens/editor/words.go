package editor

import (
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/msg"
)

// marks says how the board shows a kind of problem, where its sentence does not.
var marks = map[mapedit.ProblemKind]string{mapedit.SealedFloor: "Crosses: ", mapedit.WrapOnlyFloor: "Dots: "}

func (s *screen) showWords() {
	if !s.draft.Drawing() {
		s.title.Set(msg.TODO(s.name()))
	}
	state := ""
	if s.unsaved() {
		state = "not saved"
	}
	s.about.Set(msg.Join(ui.SizeName(s.draft.Size()), msg.TODO(state)))
	problem := ""
	if problems := s.draft.Problems(); len(problems) > 0 {
		problem = marks[problems[0].Kind] + problems[0].Message
	}
	s.problem.Set(msg.TODO(problem))
	s.hint.Set(msg.TODO(s.advice()))
}

// advice says how to use the tool in hand, with the device in hand.
func (s *screen) advice() string {
	tool := s.brush.Tool
	switch {
	case s.byKeys && s.draft.Drawing():
		return "Arrows draw · Enter ends · Esc cancels"
	case s.byKeys && s.shaped():
		return "Arrows move · Space sets each end · Shift leaps"
	case s.byKeys:
		return "Arrows move · " + [...]string{
			mapedit.WallTool:   "Space builds · Enter puts the pen down",
			mapedit.EraseTool:  "Space erases · Enter puts the pen down",
			mapedit.StartTool:  "Space places a start, or turns one",
			mapedit.PortalTool: "Space places each end of a portal",
		}[tool]
	case s.moving:
		return "Drag to move about the map"
	}
	press, others := "Click", " · right button erases · or use the arrows"
	if ui.HasTouch() {
		press, others = "Tap", ""
	}
	return [...]string{
		mapedit.WallTool:   "Drag to build walls" + others,
		mapedit.EraseTool:  "Drag to erase walls, starts and portals",
		mapedit.StartTool:  press + " to place a start or turn one · drag to aim it",
		mapedit.PortalTool: press + " two cells to join them with a portal",
	}[tool]
}
