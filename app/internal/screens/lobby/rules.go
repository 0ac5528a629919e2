package lobby

import (
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/storage"
)

// rules edits a draft, because each change to the room clears the ready marks.
type rules struct {
	*setupform.Page
	form    setupform.Form
	options ui.Options
	session *roomsession.Session
	draft   storage.Choice
	// stopListening ends the calls from the session.
	stopListening func()
}

// NewRules returns the screen on which a room's host chooses its game.
func NewRules(host ui.Host, options ui.Options, catalog *mapcatalog.Catalog, session *roomsession.Session) ui.Screen {
	now := session.Lobby.Rules
	s := &rules{options: options, session: session, draft: storage.Choice{Rules: now.Rules, Size: now.Map.Size, Map: maps.ID(now.Map.Name)}}
	if !now.BuiltIn {
		s.draft = catalog.Recognize(now.Map).Into(s.draft)
	}
	// Only people must fit: the room leaves out the rivals that do not.
	s.draft.Rules.Snakes = min(max(seatedPeople(session.Lobby), 2), engine.MaxSnakes)
	s.form = setupform.Form{
		Host: host, Catalog: catalog,
		Get: func() storage.Choice { return s.draft },
		Set: func(choice storage.Choice) {
			s.draft = choice
			s.Update()
		},
	}
	s.Page = setupform.NewPage(s.form, msg.LobbyRulesTitle())
	s.stopListening = session.Listen(func() {
		// The choice can no longer be made, and the lobby says why.
		if l := session.Lobby; l.Status == client.Closed || l.State.InMatch() || !l.Me.Host {
			host.Dismiss(s)
		}
	})
	return s
}

func (s *rules) Update() {
	s.Show(setupform.Details{
		Style:      ui.StyleOf(s.options.Options()),
		Headline:   func(setup engine.Setup) msg.Text { return describe.MapName(setup.Map.Name) },
		StartLabel: msg.SetupUseInRoom(), Start: s.apply, InRoom: true,
		FirstRulesOnly: s.session.Lobby.NewestRules <= engine.RulesVersion,
	})
}

func (s *rules) apply(setup engine.Setup) {
	entry, _ := s.form.Catalog.Chosen(s.draft)
	if !entry.BuiltIn() {
		setup.Map = entry.Map // with all its starts, for those who come later
	}
	s.session.SetRules(client.Rules{Rules: setup.Rules, Map: setup.Map, BuiltIn: entry.BuiltIn()})
	s.form.Host.Back()
}

// Close implements [ui.Closer].
func (s *rules) Close() { s.stopListening() }
