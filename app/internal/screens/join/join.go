// Package join is the screen that lists nearby games, and takes a room's link,
// code or address.
package join

import (
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/discovery"
	"github.com/snake/snake/internal/online/wire"
)

// gameHeight is that of a nearby game's card, before zoom.
const gameHeight = 60

type screen struct {
	*ui.Page
	host    ui.Host
	options ui.Options
	network discovery.Network

	games []discovery.Game
	// blocked is set while the system refuses to search.
	blocked bool
	// stopLooking is nil unless the screen is looking.
	stopLooking func()
	prompting   bool
}

// New returns the screen. Without a network it looks for nothing.
func New(host ui.Host, options ui.Options, network discovery.Network) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.JoinTitle()), host: host, options: options, network: network}
	s.SetAside(newRadar(ui.StyleOf(options.Options())))
	return s
}

// SetSeen implements [ui.VisibilityListener]. A phone stops looking in the
// background. A desktop goes on, since its window may well be in sight.
func (s *screen) SetSeen(seen bool) {
	switch {
	case seen:
		s.prompting = false
		s.look()
	case ui.HasTouch() && !s.prompting:
		s.Close()
	}
}

// Covered implements [ui.CoverListener].
func (s *screen) Covered() {
	s.Close()
	s.games = nil
}

// Close implements [ui.Closer].
func (s *screen) Close() {
	if s.stopLooking != nil {
		s.stopLooking()
		s.stopLooking = nil
	}
}

func (s *screen) look() {
	if s.network == nil || s.stopLooking != nil {
		return
	}
	var ctx context.Context
	ctx, s.stopLooking = context.WithCancel(context.Background())
	go discovery.Watch(ctx, s.network, func(games []discovery.Game, err error) {
		s.host.Post(func() {
			if ctx.Err() == nil {
				s.found(games, err)
			}
		})
	})
}

func (s *screen) found(games []discovery.Game, err error) {
	if err != nil {
		s.host.Log.Warn("nearby", "error", err)
	} else {
		s.host.Log.Info("nearby", "games", len(games))
	}
	first := len(s.games) == 0 && len(games) > 0
	s.games, s.blocked = games, err != nil
	s.Update()
	if first { // so that Enter joins it
		items := s.Menu.Items()
		s.Menu.Focus(items[len(items)-len(games)])
	}
}

// Update puts the buttons first, where a growing list does not move them.
func (s *screen) Update() {
	content := []fyne.CanvasObject{
		kit.Row(kit.NewButton(msg.JoinType(), s.ask), kit.NewButton(msg.JoinPaste(), s.readClipboard)),
		ui.Section(msg.JoinNearby()),
	}
	snakes := ui.StyleOf(s.options.Options()).WithPeople(discovery.MaxGames).Snakes
	for n, game := range s.games {
		card := kit.NewCard(msg.Verbatim(game.Name), icons.Head(snakes[1+n%(len(snakes)-1)]), func() { s.open(game.URL()) })
		content = append(content, card.WithID(kit.ControlID("join.game."+game.Address.String())).WithHeight(gameHeight).
			WithNote(msg.Join(msg.Verbatim(string(game.Code)), msg.Verbatim(game.Address.String()))))
	}
	if len(s.games) == 0 {
		content = append(content, kit.NewPanel(kit.NewParagraph(kit.Body, s.status())))
	}
	s.Menu.Set(content...)
}

func (s *screen) status() msg.Text {
	switch {
	case !roomsession.CanHost:
		return msg.JoinBrowser()
	case s.network == nil:
		return msg.JoinOff()
	case s.blocked:
		return msg.JoinBlocked()
	}
	return msg.JoinLooking()
}

func (s *screen) ask() {
	s.prompting = true // a code that is typed may be a nearby game's
	s.host.Prompt(ui.Prompt{Title: msg.JoinTitle(), Hint: msg.JoinHint(), Accept: s.enter})
}

func (s *screen) readClipboard() {
	// A browser may keep the clipboard from the game, but pastes into a field.
	if text := fyne.CurrentApp().Clipboard().Content(); strings.TrimSpace(text) == "" {
		s.ask()
	} else {
		s.Paste(text)
	}
}

// Paste implements [ui.Paster].
func (s *screen) Paste(text string) {
	if err := s.enter(text); err != nil {
		s.host.Toast(explain.Error(err))
	}
}

// enter joins the room that a text names. A code alone is a nearby game's, or
// else one on the player's server.
func (s *screen) enter(text string) error {
	code, _ := wire.ParseCode(strings.TrimSpace(text))
	if at := slices.IndexFunc(s.games, func(g discovery.Game) bool { return g.Code == code }); at >= 0 {
		text = s.games[at].URL()
	}
	_, err := client.ParseAddress(text, s.options.Options().Server)
	switch server, isHost := client.ParseHost(text); {
	case err == nil:
		s.open(text)
	case errors.Is(err, client.ErrNoServer):
		return msg.Wrap(msg.JoinUnknownCode(), err)
	case isHost:
		s.askHost(server)
	default:
		return err
	}
	return nil
}

func (s *screen) askHost(server string) {
	s.host.Work(ui.Work{Title: msg.JoinAsking(), Run: func(ctx context.Context, _ func(float64)) func() {
		room, err := client.HostedRoom(ctx, server)
		return func() {
			if err != nil {
				s.host.Log.Warn("join", "error", err)
				s.host.Warn(msg.JoinNoGame(msg.Verbatim(setupform.ServerName(server))))
				return
			}
			s.open(room.Code.Link(server))
		}
	}})
}

func (s *screen) open(room string) { s.host.Open(route.Lobby{Kind: roomsession.Join, Room: room}) }
