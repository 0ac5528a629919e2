// Package maps holds the gallery of maps, and the card of one map.
package maps

import (
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Store is what the screens need of a player's data, apart from the maps.
type Store interface {
	ui.Options
	setupform.Scores
	Tables() []storage.Table
	MapState(storage.MapID) storage.WriteState
	Draft() (storage.Draft, bool)
	DraftState() storage.WriteState
	DropDraft()
}

// services is what the gallery and the card both work with.
type services struct {
	host    ui.Host
	store   Store
	catalog *mapcatalog.Catalog
}

// edit opens the editor, which has room for only one piece of unsaved work.
func (s *services) edit(to route.Editor) {
	draft, unsaved := s.store.Draft()
	switch {
	case !unsaved:
		s.host.Open(to)
	case draft.Of == to.Of && to.Of != storage.MapID{}:
		s.resume()
	default:
		s.host.Ask(ui.Question{
			Title: msg.MapsDraftTitle(), Text: msg.MapsDraftText(),
			Answers: []ui.Answer{
				{Label: msg.MapsDraftContinue(), Do: s.resume},
				{Label: msg.MapsDraftDiscard(), Do: func() {
					s.store.DropDraft()
					s.host.Open(to)
				}},
				{Label: msg.CommonCancel()},
			},
		})
	}
}

func (s *services) resume() { s.host.Open(route.Editor{Resume: true}) }
