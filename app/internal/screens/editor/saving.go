package editor

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

func (s *screen) load(to route.Editor) (err error) {
	if !to.Resume {
		s.of = to.Of
		if s.draft, err = mapedit.From(to.From); err == nil {
			s.saved, err = s.draft.Marshal()
		}
		return err
	}
	work, found := s.store.Draft()
	if !found {
		return errors.New("there is no unsaved map")
	}
	if s.draft, err = mapedit.Unmarshal(work.Data); err != nil {
		return fmt.Errorf("the unsaved map cannot be read: %w", err)
	}
	s.of, s.kept = work.Of, work.Data
	return nil
}

func (s *screen) unsaved() bool { return s.kept != nil }

// keep stores unsaved work, so that it outlives the process.
func (s *screen) keep() {
	data, err := s.draft.Marshal()
	switch {
	case err != nil:
		s.report(err)
	case bytes.Equal(data, s.saved):
		s.discard()
	case !bytes.Equal(data, s.kept):
		s.kept = data
		s.store.SaveDraft(storage.Draft{Of: s.of, Data: data})
	}
}

func (s *screen) discard() {
	if s.unsaved() {
		s.kept = nil
		s.store.DropDraft()
	}
}

// playable returns the draft as a map, or says why it is not one yet.
func (s *screen) playable() (engine.Map, bool) {
	s.finish(true)
	m, err := s.draft.Map()
	s.report(err)
	if unplayable, ok := errors.AsType[*mapedit.UnplayableError](err); ok && len(unplayable.Cells) > 0 {
		s.easel.point(unplayable.Cells[0])
	}
	return m, err == nil
}

func (s *screen) test() {
	m, ok := s.playable()
	if !ok {
		return
	}
	m.Name = s.name()
	setup, err := s.catalog.SetupOn(m, s.store.Options().Solo.Rules)
	if s.report(err); err == nil {
		s.host.Open(route.Solo{Setup: setup, Kind: replay.TestPlay})
	}
}

func (s *screen) name() string {
	if own, stored := s.catalog.Find(s.of); stored {
		return own.Map.Name
	}
	if s.draft.Name() == "" {
		return "New map"
	}
	return s.suggestedName()
}

func (s *screen) suggestedName() string {
	return s.catalog.FreeName(cmp.Or(ui.Capital(s.draft.Name()), "My map"))
}

// save asks for a name the first time, and calls then once the map is stored.
func (s *screen) save(then func()) {
	m, ok := s.playable()
	if !ok {
		return
	}
	stored := func() {
		if s.unsaved() {
			s.saved = s.kept
		}
		s.discard()
		s.host.Toast(msg.TODO("Saved “" + m.Name + "”."))
		then()
	}
	if own, found := s.catalog.Find(s.of); found {
		m.Name = own.Map.Name
		err := s.catalog.Put(s.of, m)
		if s.report(err); err == nil {
			stored()
		}
		return
	}
	s.host.Prompt(ui.Prompt{Title: msg.TODO("Name your map"), Text: s.suggestedName(), Accept: func(text string) (err error) {
		if m.Name, err = s.catalog.CheckName(text, s.of); err != nil {
			return err
		}
		if s.of, err = s.catalog.Create(m); err == nil {
			stored()
		}
		return err
	}})
}

// AskBeforeLeaving implements [ui.LeaveGuard].
func (s *screen) AskBeforeLeaving(leave func()) (ui.Question, bool) {
	if s.finish(true); !s.unsaved() {
		return ui.Question{}, false
	}
	var answers []ui.Answer
	text := "Save it, or keep it to continue from the Maps screen."
	if _, err := s.draft.Map(); err == nil {
		answers = append(answers, ui.Answer{Label: msg.TODO("Save the map"), Do: func() { s.save(leave) }})
	} else {
		text = err.Error() + " You can keep it to continue from the Maps screen."
	}
	return ui.Question{Title: msg.TODO("This map is not saved"), Text: msg.TODO(text), Answers: append(answers,
		ui.Answer{Label: msg.TODO("Keep for later"), Do: leave},
		ui.Answer{Label: msg.TODO("Discard changes"), Do: func() {
			s.discard()
			leave()
		}},
		ui.Answer{Label: msg.TODO("Go on drawing")})}, true
}
