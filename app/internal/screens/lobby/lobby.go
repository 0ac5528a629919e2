// Package lobby holds the screens of an online room between its matches.
package lobby

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

type screen struct {
	*ui.Page
	host    ui.Host
	options ui.Options
	session *roomsession.Session
	invite  *invite
	// shown is the lobby that the menu was made from.
	shown client.Lobby
	// asked and askedToWin stand in for the room's choices until it answers, so that quick presses add up.
	asked      *wire.Rivals
	askedToWin int
	// seen is set while the player can see the screen, and lostUnseen if the room was lost while they could not.
	seen, lostUnseen bool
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
	if !s.settleAsked(l) && roomsession.Same(was, l) {
		return
	}
	s.Update()
	seen := s.seen // which the opening of a match ends
	s.lostUnseen = l.Unanswered && !s.seen && s.session.OnRound == nil
	switch {
	case s.session.OnRound != nil, l.Status != client.Connected:
	case l.State.InMatch() && (!was.State.InMatch() || l.Me.Snake != wire.None):
		s.watch()
	case was.Status == client.Connected && people(l) > people(was):
		s.host.Sound(sounds.StarAppears)
	}
	if seen {
		s.askNameOnce()
	}
}

// settleAsked forgets the choices that the room has answered, and reports whether there were any.
func (s *screen) settleAsked(l client.Lobby) (settled bool) {
	refused := !l.Notice.IsEmpty() || l.Status != client.Connected
	if s.asked != nil && (refused || *s.asked == l.Rivals) {
		s.asked, settled = nil, true
	}
	if s.askedToWin != 0 && (refused || s.askedToWin == l.ToWin) {
		s.askedToWin, settled = 0, true
	}
	return settled
}

// SetSeen implements [ui.VisibilityListener]. A phone that lost the room while
// it slept goes back in by itself.
func (s *screen) SetSeen(seen bool) {
	lost := s.lostUnseen
	s.seen, s.lostUnseen = seen, !seen && s.session.Lobby.Unanswered
	if seen && lost {
		s.retry()
	}
	if seen {
		s.askNameOnce()
	}
}

// askNameOnce asks a guest who has no name for one, at a moment when that costs them no play.
func (s *screen) askNameOnce() {
	l, o := s.session.Lobby, s.options.Options()
	if o.Name == "" && !o.AskedName && s.session.IsGuest() && l.Status == client.Connected && l.Extended && !l.Me.Ready && !l.IsPlaying() {
		ui.Change(s.options, func(o *storage.Options) { o.AskedName = true })
		s.askName()
	}
}

func (s *screen) askName() { setupform.AskName(s.host, s.options, s.session.ShareProfile) }

func people(l client.Lobby) (count int) {
	for _, m := range l.Members {
		if !m.Rival {
			count++
		}
	}
	return count
}

func seatedPeople(l client.Lobby) int {
	return len(slices.DeleteFunc(roomsession.Players(l), func(m wire.Member) bool { return m.Rival }))
}

func (s *screen) watch() { s.host.Open(route.Rounds{Session: s.session}) }

func (s *screen) Update() {
	was, l := s.shown, s.session.Lobby
	s.shown = l
	s.session.ShareProfile()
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
	playing := l.IsPlaying()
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
