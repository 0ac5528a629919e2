package editor

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// saver stores a draft: as unsaved work after every stroke, and as a map when
// the player says so. It claims neither until the store has written it.
type saver struct {
	host    ui.Host
	store   Store
	catalog *mapcatalog.Catalog
	draft   *mapedit.Draft
	// changed is called when the name or the state of saving has changed.
	changed func()

	// of is the own map that saving replaces, if there is one.
	of storage.MapID
	// saved is the draft as it was opened or last saved, and kept is what the
	// store holds of the work since then, if anything.
	saved, kept []byte
	waiting     *awaitedWrite
}

// awaitedWrite is what follows once the latest work is written. Either function may be nil.
type awaitedWrite struct{ announce, leave func() }

func openDraft(host ui.Host, store Store, catalog *mapcatalog.Catalog, to route.Editor) (s *saver, err error) {
	s = &saver{host: host, store: store, catalog: catalog, of: to.Of}
	if !to.Resume {
		if s.draft, err = mapedit.From(to.From); err == nil {
			s.saved, err = s.draft.Marshal()
		}
		return s, err
	}
	work, found := store.Draft()
	if !found {
		return nil, msg.Error(msg.EditorNoDraft())
	}
	if s.draft, err = mapedit.Unmarshal(work.Data); err != nil {
		return nil, msg.Wrap(msg.EditorDraftUnreadable(), err)
	}
	s.of, s.kept = work.Of, work.Data
	return s, nil
}

func (s *saver) unsaved() bool { return s.kept != nil }

// writeState is that of the latest work, whether it was saved or only kept.
func (s *saver) writeState() storage.WriteState {
	switch {
	case s.unsaved():
		return s.store.DraftState()
	case s.of != storage.MapID{}:
		return s.store.MapState(s.of)
	default:
		return storage.Written
	}
}

// keep stores unsaved work, so that it outlives the process.
func (s *saver) keep() {
	data, err := s.draft.Marshal()
	switch {
	case err != nil:
		s.host.Toast(explain.Error(err))
	case bytes.Equal(data, s.saved):
		s.discard()
	case !bytes.Equal(data, s.kept):
		s.stopWaiting()
		s.kept = data
		s.store.SaveDraft(storage.Draft{Of: s.of, Data: data})
	}
}

func (s *saver) discard() {
	if s.unsaved() {
		s.kept = nil
		s.store.DropDraft()
	}
}

func (s *saver) name() string {
	if own, stored := s.catalog.Find(s.of); stored {
		return own.Map.Name
	}
	switch {
	case s.draft.Name() != "":
		return s.suggestedName()
	case s.draft.IsLevel():
		return msg.MapsNewLevel().String()
	default:
		return msg.MapsNew().String()
	}
}

func (s *saver) suggestedName() string {
	return s.catalog.FreeName(cmp.Or(describe.MapName(s.draft.Name()), msg.EditorDefaultName()).String())
}

// save stores the draft's map, and then calls leave if that is not nil. It
// first asks for a name, or about scores that the map would leave behind.
func (s *saver) save(m engine.Map, leave func()) {
	own, found := s.catalog.Find(s.of)
	if !found {
		s.saveAsNew(m, s.suggestedName(), leave)
		return
	}
	m.Name = own.Map.Name
	replace := func() {
		if err := s.catalog.Put(s.of, m); err != nil {
			s.host.Toast(explain.Error(err))
			return
		}
		s.markSaved(leave)
	}
	hasScores := slices.ContainsFunc(s.store.Tables(), func(table storage.Table) bool { return table.Category.Map == own.Content })
	if !hasScores || m.Level != nil || maps.Identify(m) == own.Content {
		replace()
		return
	}
	s.host.Ask(ui.Question{
		Title: msg.EditorNewTableTitle(), Text: msg.EditorNewTableText(msg.Verbatim(m.Name)),
		Answers: []ui.Answer{
			{Label: msg.EditorSaveAsNew(), Do: func() { s.saveAsNew(m, s.catalog.FreeName(m.Name), leave) }},
			{Label: msg.EditorReplace(), Do: replace},
			{Label: msg.CommonCancel()},
		},
	})
}

func (s *saver) saveAsNew(m engine.Map, suggestion string, leave func()) {
	s.host.Prompt(ui.Prompt{Title: msg.EditorNameTitle(), Text: suggestion, Accept: func(text string) (err error) {
		if m.Name, err = s.catalog.CheckName(text, storage.MapID{}); err != nil {
			return err
		}
		id, err := s.catalog.Create(m)
		if err == nil {
			s.of = id
			s.markSaved(leave)
		}
		return err
	}})
}

func (s *saver) markSaved(leave func()) {
	if s.unsaved() {
		s.saved = s.kept
	}
	s.discard()
	s.changed()
	s.await(awaitedWrite{func() { s.host.Toast(msg.EditorSaved(msg.Verbatim(s.name()))) }, leave})
}

func (s *saver) await(then awaitedWrite) {
	s.waiting = &then
	s.checkWrite()
}

// stopWaiting is for a player who has gone on to something else.
func (s *saver) stopWaiting() { s.waiting = nil }

// checkWrite acts on an awaited write, once that has succeeded or failed.
func (s *saver) checkWrite() {
	then, state := s.waiting, s.writeState()
	if then == nil || state == storage.Writing {
		return
	}
	s.stopWaiting()
	if state == storage.WriteFailed {
		s.host.WhenFree(func() { s.host.Ask(s.notStoredQuestion(then.leave)) })
		return
	}
	for _, step := range []func(){then.announce, then.leave} {
		if step != nil {
			step()
		}
	}
}

// export writes the draft as it is, since even an unfinished one is worth keeping.
func (s *saver) export() {
	data, err := s.draft.MarshalAs(s.name())
	if err != nil {
		s.host.Toast(explain.Error(err))
		return
	}
	s.host.SaveFile(s.name()+mapfile.Extension, data)
}
