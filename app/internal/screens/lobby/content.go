package lobby

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
)

// closed is the menu of a visit that has ended, or never began.
func (s *screen) closed() []fyne.CanvasObject {
	title := "You are out of the room"
	if s.shown.Link == "" {
		title = "Could not get in"
	}
	return []fyne.CanvasObject{
		kit.NewPanel(kit.Column(kit.NewLine(kit.Figure.In(kit.Danger), msg.TODO(title)), kit.NewParagraph(kit.Body, s.shown.Reason))),
		kit.NewButton(msg.TODO("Try again"), s.retry),
		kit.NewButton(msg.TODO("Back"), s.host.Back),
	}
}

// open is the menu of a room. Ready is there even while connecting, since the
// client keeps an early request until it is in.
func (s *screen) open() []fyne.CanvasObject {
	l := s.shown
	font := kit.Caption
	if l.Status == client.Reconnecting {
		font.Tone = kit.Danger
	}
	content := []fyne.CanvasObject{s.mainButton(), kit.NewParagraph(font, roomsession.Awaited(l))}
	if l.Status == client.Connecting {
		return content
	}
	second := kit.NewButton(msg.TODO("Just watch"), s.visit.Spectate)
	if l.State.InMatch() {
		second = kit.NewButton(msg.TODO("Watch match"), s.watch)
	}
	actions := []fyne.CanvasObject{kit.NewButton(msg.TODO("Copy link"), s.copyLink)}
	if !l.Me.Spectator || l.State.InMatch() {
		actions = append(actions, second)
	}
	// The rivals come after their control, which would otherwise move under a finger.
	people, rivals := roster(l, ui.StyleOf(s.options.Options()))
	return slices.Concat(content, panel(people), []fyne.CanvasObject{kit.Row(actions...)}, s.game(), panel(rivals), s.reach())
}

func panel(rows []fyne.CanvasObject) []fyne.CanvasObject {
	if len(rows) == 0 {
		return nil
	}
	return []fyne.CanvasObject{kit.NewPanel(kit.Lines(rows...))}
}

func (s *screen) mainButton() *kit.Button {
	me := s.shown.Me
	switch {
	case me.Spectator:
		return kit.NewButton(msg.TODO("Take a seat"), s.visit.Sit)
	case me.Ready:
		return kit.NewButton(msg.TODO("Not ready"), func() { s.visit.Ready(false) })
	default:
		return kit.NewButton(msg.TODO("Ready"), func() { s.visit.Ready(true) })
	}
}

// game shows the rules, which only the host can change.
func (s *screen) game() []fyne.CanvasObject {
	l := s.shown
	about := ui.Describe(l.Rules.Rules, l.Rules.Map.Name, l.Rules.Map.Size)
	if !l.Me.Host || l.State.InMatch() {
		if l.Rivals.Count > 0 {
			about = msg.Join(about, msg.TODO(l.Rivals.Strength.String()+" rivals"))
		}
		return []fyne.CanvasObject{ui.Note(msg.TODO(about.String() + "\nThe host chooses the game."))}
	}
	rivals := l.Rivals
	if s.asked != nil {
		rivals = *s.asked
	}
	controls := []fyne.CanvasObject{
		ui.Link(s.host, msg.TODO("Change game"), route.RoomRules{Session: s.visit}).WithNote(about),
		kit.NewChoice(msg.TODO("Rivals"), msg.TODOValue(func() string { return strconv.Itoa(rivals.Count) }), func(by int) {
			s.askRivals(min(max(rivals.Count+by, 0), l.Seats-1), rivals.Strength)
		}),
	}
	if rivals.Count > 0 {
		controls = append(controls, setupform.Strength(func() bot.Strength { return rivals.Strength },
			func(strength bot.Strength) { s.askRivals(rivals.Count, strength) }))
	}
	return controls
}

func (s *screen) askRivals(count int, strength bot.Strength) {
	s.asked = &wire.Rivals{Count: count, Strength: strength}
	s.visit.SetRivals(count, strength)
	s.Update()
}

// reach tells the host of a game who can join it.
func (s *screen) reach() []fyne.CanvasObject {
	if !s.visit.Hosting() {
		return nil
	}
	addresses := s.visit.Addresses()
	text := "Friends on your network join by the link. The room closes when you leave."
	switch {
	case len(addresses) == 0:
		text = "No other device can reach this one. Connect to a network and host again."
	case len(addresses) > 1:
		var links []string
		for _, address := range addresses[1:] {
			links = append(links, s.shown.Code.Link(setupform.ServerName(address)))
		}
		text += " If it does not work, try:\n" + strings.Join(links, "\n")
	}
	return []fyne.CanvasObject{ui.Note(msg.TODO(text))}
}
