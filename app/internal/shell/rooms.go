package shell

import (
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/msg"
)

// offerSeat asks, at a start with no other aim, whether to go back to the room
// that the last run was in. The network is not used before the answer.
func (s *Shell) offerSeat(first route.Route) {
	if first != route.Menu || s.config.Request.Challenge != "" {
		return
	}
	seat, ok := s.Profile.ClaimSeat("")
	if !ok {
		return
	}
	link := seat.Links[0]
	s.Host.Ask(ui.Question{Title: msg.LobbyReturnTitle(), Text: msg.Verbatim(setupform.ServerName(link)), Answers: []ui.Answer{
		{Label: msg.LobbyReturn(), Do: func() { s.Host.Open(route.Lobby{Kind: roomsession.Join, Room: link}) }},
		{Label: msg.LobbyLeave(), Do: s.Profile.DropSeat},
	}})
}

// showRoomLink makes a page's address lead back to a room, or with no link to the main menu.
func (s *Shell) showRoomLink(link string) {
	if tab, ok := s.Window.(web.Tab); ok {
		tab.SetRoom(link)
	}
}

func (s *Shell) closeScreens() {
	s.closing = true
	s.router.Close()
}

// roomConfig returns what a stay in any room needs.
func (s *Shell) roomConfig() roomsession.Config {
	return roomsession.Config{
		Options: s.Profile.Options, Seats: s.Profile, ShowLink: s.showRoomLink, Quitting: func() bool { return s.closing },
		Log: s.Host.Log, Post: s.thread.Post, Go: s.thread.Go,
	}
}
