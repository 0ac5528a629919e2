// Package multiplayer is the choice of ways to play with others.
package multiplayer

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
)

type screen struct {
	*ui.Page
	host    ui.Host
	options ui.Options
}

// New returns the screen. It sends nothing, and listens for nobody.
func New(host ui.Host, options ui.Options) ui.Screen {
	return &screen{Page: ui.NewPage(host, msg.TODO("Multiplayer")), host: host, options: options}
}

func (s *screen) Update() {
	options := s.options.Options()
	content := []fyne.CanvasObject{ui.Link(s.host, msg.TODO("On this device"), route.VersusSetup).WithDetail(msg.TODO("friends and rivals"))}
	if roomsession.CanHost {
		content = append(content, ui.Link(s.host, msg.TODO("Host a game"), route.Lobby{Kind: roomsession.Hosted}).WithDetail(msg.TODO("on your network")))
	}
	content = append(content,
		kit.NewButton(msg.TODO("Join a room"), s.askRoom).WithDetail(msg.TODO("by link or code")),
		ui.Section(msg.TODO("ON A SERVER")),
		kit.Row(s.onServer("Quick match", roomsession.Quick), s.onServer("Private room", roomsession.Private)),
		ui.Link(s.host, msg.TODO("Leaderboard"), route.Leaderboard{}),
		kit.NewButton(msg.TODO("Server"), func() { setupform.AskServer(s.host, s.options, func() {}) }).
			WithDetail(msg.TODO(cmp.Or(setupform.ServerName(options.Server), "none chosen"))),
		kit.NewButton(msg.TODO("Your name"), func() { setupform.AskName(s.host, s.options, func() {}) }).WithDetail(msg.TODO(wire.CleanName(options.Name))))
	if options.Server == "" {
		content = append(content, ui.Note(msg.TODO("There is no public server. You need none to host a game, or to join one by its link.")))
	}
	s.Menu.Set(content...)
}

func (s *screen) onServer(label string, way roomsession.Kind) *kit.Button {
	var others []ui.Answer
	if roomsession.CanHost {
		others = append(others, ui.Answer{Label: msg.TODO("Host a game instead"), Do: func() { s.host.Open(route.Lobby{Kind: roomsession.Hosted}) }})
	}
	return kit.NewButton(msg.TODO(label), func() {
		setupform.WithServer(s.host, s.options, func() { s.host.Open(route.Lobby{Kind: way}) }, others...)
	})
}

func (s *screen) askRoom() {
	server := s.options.Options().Server
	hint := "Its link, such as 192.168.1.5:7777/r/BCD234"
	if server != "" {
		hint = "Its link, or its code on " + setupform.ServerName(server)
	}
	s.host.Prompt(ui.Prompt{Title: msg.TODO("Join a room"), Hint: msg.TODO(hint), Accept: func(text string) error {
		_, err := client.ParseAddress(text, server)
		if errors.Is(err, client.ErrNoServer) {
			return errors.New("a code alone needs a server: give the room's whole link")
		}
		if err == nil {
			s.host.Open(route.Lobby{Kind: roomsession.Join, Room: text})
		}
		return err
	}})
}
