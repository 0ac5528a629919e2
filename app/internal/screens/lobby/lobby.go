// Package lobby holds the screens of an online room between its matches.
package lobby

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/sounds"
)

type screen struct {
	*ui.Page
	host    ui.Host
	options ui.Options
	session *roomsession.Session
	invite  *invite
	// shown is the lobby that the menu was made from.
	shown client.Lobby
	// asked stands in for the room's rivals until it answers, so that quick presses add up.
	asked *wire.Rivals
}

// New returns the lobby of a session, which it closes when it goes.
func New(host ui.Host, options ui.Options, session *roomsession.Session) ui.Screen {
	s := &screen{host: host, options: options, session: session, invite: newInvite()}
	s.Page = ui.NewPage(host, msg.LobbyTitle())
	s.SetAside(s.invite.content)
	session.Listen(s.lobbyChanged)
	return s
}

func (s *screen) lobbyChanged() {
	was, l := s.shown, s.session.Lobby
	if !l.Notice.IsEmpty() {
		s.host.Toast(l.Notice)
	}
	s.invite.setPing(roomsession.Ping(l))
	if s.asked != nil && (*s.asked == l.Rivals || !l.Notice.IsEmpty() || l.Status != client.Connected) {
		s.asked = nil
	} else if roomsession.Same(was, l) {
		return
	}
	s.Update()
	switch {
	case s.session.OnRound != nil, l.Status != client.Connected:
	case l.State.InMatch() && (!was.State.InMatch() || l.Me.Snake != wire.None):
		s.watch()
	case was.Status == client.Connected && people(l) > people(was):
		s.host.Sound(sounds.StarAppears)
	}
}

func people(l client.Lobby) (count int) {
	for _, m := range l.Members {
		if !m.Rival {
			count++
		}
	}
	return count
}

func (s *screen) watch() { s.host.Open(route.Rounds{Session: s.session}) }

func (s *screen) Update() {
	was, l := s.shown, s.session.Lobby
	s.shown = l
	s.SetTitle(s.title())
	s.invite.set(l)
	if l.Status == client.Closed {
		s.Menu.Set(s.closed()...)
	} else {
		s.Menu.Set(s.open()...)
	}
	// Enter must mean ready on arriving and after a match, and retry after a loss.
	if (was.Status == client.Closed) != (l.Status == client.Closed) || was.State.InMatch() != l.State.InMatch() {
		s.Menu.Focus(s.Menu.Items()[0])
	}
}

func (s *screen) title() msg.Text {
	switch l := s.session.Lobby; {
	case s.session.Hosting():
		return msg.LobbyTitleHosting()
	case l.Link == "":
		return msg.LobbyTitle()
	case l.Public:
		return msg.LobbyTitlePublic()
	default:
		return msg.LobbyTitlePrivate()
	}
}

// AskBeforeLeaving implements [ui.LeaveGuard]. A host is asked even when alone,
// since the link may be on its way to friends.
func (s *screen) AskBeforeLeaving(leave func()) (ui.Question, bool) {
	ask := func(title, text, stay msg.Text) (ui.Question, bool) {
		return ui.Question{Title: title, Text: text, Answers: []ui.Answer{{Label: stay}, {Label: msg.LobbyLeave(), Do: leave}}}, true
	}
	l, hosting := s.session.Lobby, s.session.Hosting()
	playing := l.State.InMatch() && l.Me.Snake != wire.None
	switch {
	case l.Status == client.Closed:
	case playing && hosting:
		return ask(msg.LobbyLeaveMatchTitle(), msg.Sentences(msg.LobbyLeaveMatchHosting(), msg.LobbyLeaveMatchText()), msg.LobbyKeepPlaying())
	case playing:
		return ask(msg.LobbyLeaveMatchTitle(), msg.LobbyLeaveMatchText(), msg.LobbyKeepPlaying())
	case hosting:
		return ask(msg.LobbyStopHostingTitle(), msg.LobbyStopHostingText(), msg.LobbyStay())
	case people(l) > 1:
		return ask(msg.LobbyLeaveRoomTitle(), msg.LobbyLeaveRoomText(), msg.LobbyStay())
	}
	return ui.Question{}, false
}

func (s *screen) retry() {
	if err := s.session.Retry(); err != nil {
		s.host.Toast(explain.Error(err))
	}
	s.Update()
}

func (s *screen) copyLink() {
	fyne.CurrentApp().Clipboard().SetContent(s.session.Lobby.Link)
	s.host.Toast(msg.LobbyLinkCopied())
}

func (s *screen) Close() { s.session.Close() }
