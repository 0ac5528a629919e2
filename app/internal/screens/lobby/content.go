package lobby

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
)

// closed is the menu of a room that was lost, or never entered.
func (s *screen) closed() []fyne.CanvasObject {
	title := msg.LobbyOut()
	if s.shown.Link == "" {
		title = msg.LobbyNotIn()
	}
	return []fyne.CanvasObject{
		kit.NewPanel(kit.Column(kit.NewLine(kit.Figure.In(kit.Danger), title), kit.NewParagraph(kit.Body, s.shown.Reason))),
		kit.NewButton(msg.LobbyTryAgain(), s.retry).Primary(),
		kit.NewButton(msg.CommonBack(), s.host.Back),
	}
}

// open is the menu of a room. Ready is there even while connecting, since the
// client keeps an early request until it is in.
func (s *screen) open() []fyne.CanvasObject {
	l := s.shown
	font := kit.Caption
	if l.Status == client.Reconnecting || l.Silent {
		font.Tone = kit.Danger
	}
	content := []fyne.CanvasObject{s.mainButton(), kit.NewParagraph(font, roomsession.Awaited(l))}
	if l.Status == client.Connecting {
		return content
	}
	second := kit.NewButton(msg.LobbyJustWatch(), s.session.Spectate)
	if l.State.InMatch() {
		second = kit.NewButton(msg.LobbyWatchMatch(), s.watch)
	}
	actions := []fyne.CanvasObject{kit.NewButton(msg.LobbyCopyLink(), s.copyLink)}
	if !l.Me.Spectator || l.State.InMatch() {
		actions = append(actions, second)
	}
	if l.Extended {
		actions = append(actions, kit.NewButton(msg.LobbyRename(), s.askName))
	}
	// The rivals come after their control, which would otherwise move under a finger.
	people, rivals := roster(l, ui.StyleOf(s.options.Options()))
	return slices.Concat(content, panel(people), []fyne.CanvasObject{kit.Row(actions...)}, s.game(), panel(rivals), s.hostingNote())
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
		return kit.NewButton(msg.LobbyTakeSeat(), s.session.Sit).Primary()
	case me.Ready:
		return kit.NewButton(msg.LobbyNotReady(), func() { s.session.Ready(false) })
	default:
		return kit.NewButton(msg.LobbyReady(), func() { s.session.Ready(true) }).Primary()
	}
}

// game shows the rules, which only the host can change.
func (s *screen) game() []fyne.CanvasObject {
	l := s.shown
	about := describe.Game(l.Rules.Rules, l.Rules.Map.Name, l.Rules.Map.Size)
	if !l.Me.Host || l.State.InMatch() {
		if l.Rivals.Count > 0 {
			about = msg.Join(about, rivalsText(l.Rivals.Strength))
		}
		about = msg.Join(about, msg.PartyFirstTo(l.ToWin))
		return []fyne.CanvasObject{ui.Note(msg.Lines(about, msg.LobbyHostChooses()))}
	}
	rivals := l.Rivals
	if s.asked != nil {
		rivals = *s.asked
	}
	controls := []fyne.CanvasObject{
		ui.Link(s.host, msg.LobbyChangeGame(), route.RoomRules{Session: s.session}).WithNote(about),
		kit.NewChoice(msg.LobbyRivals(), func() msg.Text { return msg.Number(rivals.Count) }, func(by int) {
			s.askRivals(min(max(rivals.Count+by, 0), l.Seats-1), rivals.Strength)
		}),
	}
	if rivals.Count > 0 {
		strengths := slices.DeleteFunc(bot.Strengths(), func(strength bot.Strength) bool { return strength == bot.Master && !l.Extended })
		controls = append(controls, kit.NewOptions(msg.SetupStrength(), strengths, setupform.StrengthName, func() bot.Strength { return rivals.Strength },
			func(strength bot.Strength) { s.askRivals(rivals.Count, strength) }))
	}
	if l.Extended {
		controls = append(controls, s.matchControls()...)
	}
	return controls
}

func (s *screen) matchControls() []fyne.CanvasObject {
	controls := []fyne.CanvasObject{setupform.Rounds(func() int { return cmp.Or(s.askedToWin, s.shown.ToWin) }, func(toWin int) {
		s.askedToWin = toWin
		s.session.SetRounds(toWin)
	})}
	// People pair off before rivals, so two of them are always one team.
	if s.shown.Rules.Teams == engine.Pairs && seatedPeople(s.shown) >= engine.MinTeamSnakes {
		controls = append(controls, kit.NewButton(msg.LobbyMixTeams(), s.session.MixTeams))
	}
	return controls
}

func rivalsText(strength bot.Strength) msg.Text {
	switch strength {
	case bot.Gentle:
		return msg.LobbyGentleRivals()
	case bot.Sharp:
		return msg.LobbySharpRivals()
	case bot.Ruthless:
		return msg.LobbyRuthlessRivals()
	default:
		return msg.LobbyMasterRivals()
	}
}

func (s *screen) askRivals(count int, strength bot.Strength) {
	s.asked = &wire.Rivals{Count: count, Strength: strength}
	s.session.SetRivals(count, strength)
	s.Update()
}

// hostingNote tells the host of a game who can join it.
func (s *screen) hostingNote() []fyne.CanvasObject {
	if !s.session.Hosting() {
		return nil
	}
	addresses := s.session.Addresses()
	text := msg.LobbyReach()
	switch {
	case len(addresses) == 0:
		text = msg.LobbyUnreachable()
	case len(addresses) > 1:
		text = msg.Sentences(text, msg.LobbyReachOthers())
		for _, address := range addresses[1:] {
			text = msg.Lines(text, msg.Verbatim(s.shown.Code.Link(setupform.ServerName(address))))
		}
	}
	return []fyne.CanvasObject{ui.Note(msg.Lines(text, s.session.HostingLimits()))}
}
