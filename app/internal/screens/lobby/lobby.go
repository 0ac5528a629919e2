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
	visit   *roomsession.Session
	invite  *invite
	// shown is the lobby that the menu was made from.
	shown client.Lobby
	// asked stands in for the room's rivals until it answers, so that quick presses add up.
	asked *wire.Rivals
}

// New returns the lobby of a visit, which it closes when it goes.
func New(host ui.Host, options ui.Options, v *roomsession.Session) ui.Screen {
	s := &screen{host: host, options: options, visit: v, invite: newInvite()}
	s.Page = ui.NewPage(host, msg.TODO("Lobby"))
	s.SetAside(s.invite.content)
	v.OnChange = s.follow
	return s
}

func (s *screen) follow() {
	was, l := s.shown, s.visit.Lobby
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
	case s.visit.OnRound != nil, l.Status != client.Connected:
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

func (s *screen) watch() { s.host.Open(route.Rounds{Session: s.visit}) }

func (s *screen) Update() {
	was, l := s.shown, s.visit.Lobby
	s.shown = l
	s.SetTitle(msg.TODO(s.title()))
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

func (s *screen) title() string {
	switch l := s.visit.Lobby; {
	case s.visit.Hosting():
		return "Hosting"
	case l.Link == "":
		return "Lobby"
	case l.Public:
		return "Quick match"
	default:
		return "Private room"
	}
}

// AskBeforeLeaving implements [ui.LeaveGuard], if there is anyone to leave.
func (s *screen) AskBeforeLeaving(leave func()) (ui.Question, bool) {
	if l := s.visit.Lobby; l.Status == client.Closed || people(l) < 2 {
		return ui.Question{}, false
	}
	question := ui.Question{Title: msg.TODO("Leave the room?"), Text: msg.TODO("Its link lets you back in while anyone is there.")}
	if l := s.visit.Lobby; l.State.InMatch() && l.Me.Snake != wire.None {
		text := "The game goes on while you decide."
		if s.visit.Hosting() {
			text = "You are hosting, so the room closes for everyone. " + text
		}
		return ui.Question{Title: msg.TODO("Leave the match?"), Text: msg.TODO(text), Answers: []ui.Answer{{Label: msg.TODO("Keep playing")}, {Label: msg.TODO("Leave"), Do: leave}}}, true
	}
	if s.visit.Hosting() {
		question = ui.Question{Title: msg.TODO("Stop hosting?"), Text: msg.TODO("The room closes for everyone.")}
	}
	question.Answers = []ui.Answer{{Label: msg.TODO("Stay")}, {Label: msg.TODO("Leave"), Do: leave}}
	return question, true
}

func (s *screen) retry() {
	if err := s.visit.Retry(); err != nil {
		s.host.Toast(explain.Error(err))
	}
	s.Update()
}

func (s *screen) copyLink() {
	fyne.CurrentApp().Clipboard().SetContent(s.visit.Lobby.Link)
	s.host.Toast(msg.TODO("The link is copied."))
}

func (s *screen) Close() { s.visit.Close() }
