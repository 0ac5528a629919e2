package editor

import (
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

func (s *saver) askBeforeLeaving(leave func()) (ui.Question, bool) {
	switch {
	case s.writeState() == storage.WriteFailed:
		return s.notStoredQuestion(leave), true
	case s.unsaved():
		return s.unsavedQuestion(leave), true
	default:
		return ui.Question{}, false
	}
}

func (s *saver) unsavedQuestion(leave func()) ui.Question {
	text, answers := msg.EditorLeaveText(), []ui.Answer{{Label: msg.EditorGoOn()}}
	if m, err := s.draft.Map(); err == nil {
		answers = append(answers, ui.Answer{Label: msg.EditorSaveMap(), Do: func() { s.save(m, leave) }})
	} else {
		text = msg.Sentences(explain.Error(err), msg.EditorLeaveUnplayable())
	}
	return ui.Question{Title: msg.EditorNotSavedTitle(), Text: text, Answers: append(answers,
		ui.Answer{Label: msg.EditorKeep(), Do: func() { s.await(awaitedWrite{leave: leave}) }},
		s.discardAnswer(leave))}
}

func (s *saver) discardAnswer(leave func()) ui.Answer {
	return ui.Answer{Label: msg.EditorDiscard(), Do: func() {
		s.discard()
		leave()
	}}
}

// notStoredQuestion offers a way out only to a player who was leaving.
func (s *saver) notStoredQuestion(leave func()) ui.Question {
	answers := []ui.Answer{{Label: msg.MapsExport(), Do: s.export}, {Label: msg.EditorGoOn()}}
	if leave != nil {
		answers = append(answers, ui.Answer{Label: msg.EditorLeaveAnyway(), Do: leave})
		if s.unsaved() {
			answers = append(answers, s.discardAnswer(leave))
		}
	}
	return ui.Question{Title: msg.EditorNotSavedTitle(), Text: msg.EditorNotStoredText(), Answers: answers}
}
