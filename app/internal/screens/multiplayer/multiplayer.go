// Package multiplayer is the choice of ways to play with others.
package multiplayer

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/share"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/wire"
)

// tileWidth is the least for a tile, before zoom.
const tileWidth = 88

type screen struct {
	*ui.Page
	host    ui.Host
	options ui.Options
}

// New returns the screen. It sends nothing, and listens for nobody.
func New(host ui.Host, options ui.Options) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.MultiplayerTitle()), host: host, options: options}
	s.SetShowcase(newRace(ui.StyleOf(options.Options())))
	return s
}

func (s *screen) Update() {
	options := s.options.Options()
	content := []fyne.CanvasObject{
		kit.NewCard(msg.MultiplayerHere(), icons.TwoHeads, s.opener(route.VersusSetup)).WithNote(msg.MultiplayerHereNote()),
	}
	if roomsession.CanHost {
		content = append(content,
			kit.NewCard(msg.MultiplayerHost(), icons.Nearby, s.opener(route.Lobby{Kind: roomsession.Hosted})).WithNote(msg.MultiplayerHostNote()))
	}
	join := kit.NewCard(msg.MultiplayerJoin(), linkIcon, s.opener(route.Join{})).WithNote(msg.MultiplayerJoinNote())
	content = append(content, join)
	if options.Server != "" {
		join.WithNote(msg.MultiplayerJoinNoteCode())
		content = append(content,
			ui.Section(msg.Join(msg.MultiplayerOnline(), msg.Verbatim(setupform.ServerName(options.Server)))),
			kit.Grid(tileWidth,
				kit.NewTile(msg.MultiplayerQuick(), kit.NewDrawing(icons.Bolt), s.opener(route.Lobby{Kind: roomsession.Quick})),
				kit.NewTile(msg.MultiplayerPrivate(), kit.NewDrawing(lockIcon), s.opener(route.Lobby{Kind: roomsession.Private})),
				kit.NewTile(msg.MultiplayerLeaderboard(), kit.NewDrawing(icons.Trophy), s.opener(route.Leaderboard{}))))
	}
	name := kit.NewButton(msg.MultiplayerName(), func() { setupform.AskName(s.host, s.options, func() {}) }).
		WithDetail(msg.Verbatim(wire.CleanName(options.Name))).
		WithPicture(kit.NewDrawing(icons.Head(ui.StyleOf(options).Snakes[0])))
	s.Menu.Set(append(content, kit.Tall(2), share.PasteCard(s.host), name)...)
}

func (s *screen) opener(to route.Route) func() { return func() { s.host.Open(to) } }
