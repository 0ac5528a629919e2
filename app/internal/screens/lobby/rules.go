package lobby

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/storage"
)

// rules edits a draft, because each change to the room clears the ready marks.
type rules struct {
	*ui.Page
	options ui.Options
	session *roomsession.Session
	form    setupform.Form
	preview *setupform.Preview
	draft   storage.Choice
	// stopListening ends the calls from the session.
	stopListening func()
}

// NewRules returns the screen on which a room's host chooses its game.
func NewRules(host ui.Host, options ui.Options, maps *mapcatalog.Catalog, session *roomsession.Session) ui.Screen {
	now := session.Lobby.Rules
	s := &rules{Page: ui.NewPage(host, msg.LobbyRulesTitle()), options: options, session: session, preview: setupform.NewPreview()}
	s.draft = storage.Choice{Rules: now.Rules, Size: now.Map.Size, Map: mapID(maps, now)}
	// Only people must fit: the room leaves out the rivals that do not.
	seated := slices.DeleteFunc(roomsession.Players(session.Lobby), func(m wire.Member) bool { return m.Rival })
	s.draft.Rules.Snakes = min(max(len(seated), 2), engine.MaxSnakes)
	s.form = setupform.Form{
		Host: host, Catalog: maps,
		Get: func() storage.Choice { return s.draft },
		Set: func(choice storage.Choice) {
			s.draft = choice
			s.Update()
		},
	}
	s.SetAside(s.preview.Content)
	s.stopListening = session.Listen(func() {
		// The choice can no longer be made, and the lobby says why.
		if l := session.Lobby; l.Status == client.Closed || l.State.InMatch() || !l.Me.Host {
			host.Dismiss(s)
		}
	})
	return s
}

// mapID finds a room's map in the catalog, and adds one that an earlier host chose.
func mapID(known *mapcatalog.Catalog, r client.Rules) maps.ID {
	if r.BuiltIn {
		return maps.ID(r.Map.Name)
	}
	content := maps.Identify(r.Map)
	for _, id := range known.IDs() {
		if m, ok := known.Fixed(id); ok && m.Name == r.Map.Name {
			// The server has chosen the starts, so they do not tell.
			if m.Starts = r.Map.Starts; maps.Identify(m) == content {
				return id
			}
		}
	}
	return known.Add(r.Map)
}

func (s *rules) Update() {
	s.Menu.Set(append([]fyne.CanvasObject{s.form.Launch("Use this game", s.apply)}, s.form.Game()...)...)
	s.form.Illustrate(s.preview, ui.StyleOf(s.options.Options()), func(setup engine.Setup) string { return ui.Capital(setup.Map.Name) })
}

func (s *rules) apply(setup engine.Setup) {
	own, fixed := s.form.Catalog.Fixed(s.draft.Map)
	if fixed {
		setup.Map = own // with all its starts, for those who come later
	}
	s.session.SetRules(client.Rules{Rules: setup.Rules, Map: setup.Map, BuiltIn: !fixed})
	s.form.Host.Back()
}

// Close implements [ui.Closer].
func (s *rules) Close() { s.stopListening() }
