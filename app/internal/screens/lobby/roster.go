package lobby

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/paint"
)

// Sizes before zoom.
const (
	rowHeight = 30
	snakeCell = 17
)

// roster lists the players, with the snakes that they will have, and the spectators.
func roster(l client.Lobby, style paint.Style) (people, rivals []fyne.CanvasObject) {
	players := roomsession.Players(l)
	// Those who play in the match under way come first, in the order of their snakes.
	rules := l.Rules.Rules
	if rules.Snakes = len(players); l.State.InMatch() {
		slices.SortStableFunc(players, func(a, b wire.Member) int { return cmp.Compare(uint(a.Snake), uint(b.Snake)) })
		rules.Snakes = len(slices.DeleteFunc(slices.Clone(players), func(m wire.Member) bool { return m.Snake == wire.None }))
	}
	rules.Snakes = min(rules.Snakes, engine.MaxSnakes)
	mine := slices.IndexFunc(players, func(m wire.Member) bool { return m.ID == l.Me.ID })
	style = roomsession.StyleOf(style, players, mine).WithTeams(rules)
	for n, m := range players {
		role := roleOf(m, n == mine)
		if rules.TeamSize() > 1 && n < rules.Snakes {
			role = msg.Join(role, msg.LobbyTeam(msg.Number(rules.Team(n)+1)))
		}
		if row := memberRow(m, role, style.Snakes[n%engine.MaxSnakes]); m.Rival {
			rivals = append(rivals, row)
		} else {
			people = append(people, row)
		}
	}
	if watching := roomsession.Names(l, func(m wire.Member) bool { return m.Spectator }); !watching.IsEmpty() {
		people = append(people, ui.Note(msg.LobbyWatching(watching)))
	}
	return people, rivals
}

func memberRow(m wire.Member, about msg.Text, look paint.SnakeStyle) fyne.CanvasObject {
	const cells = 3
	snake := kit.NewDrawing(func(p *paint.Pen) { p.SampleSnake(look, cells, engine.Right, kit.Colors()) })
	name := kit.NewLine(kit.Font{Size: 15, Bold: true}, msg.Verbatim(m.Name))
	font := kit.Caption.Aligned(fyne.TextAlignTrailing)
	role := kit.NewLine(font, about)
	gold := kit.Font{Size: 13, Bold: true, Tone: kit.Gold}
	matches := kit.NewLine(gold, msg.Text{})
	if m.Matches > 0 {
		matches.Set(msg.LobbyMatchesWon(m.Matches))
	}
	mark := kit.NewDrawing(func(p *paint.Pen) { drawMark(p, m.Ready) })
	return kit.Tall(rowHeight, kit.Arranged(func(box kit.Box) {
		box.CutLeft(kit.Dp(cells*snakeCell)).Centered(kit.Dp(cells*snakeCell), kit.Dp(snakeCell)).Place(snake)
		box.CutRight(kit.Dp(22)).Centered(kit.Dp(20), kit.Dp(20)).Place(mark)
		box = box.Inset(kit.Dp(7), 0)
		box.CutRight(font.Width(role.String()) + 1).Place(role)
		box.CutRight(gold.Width(matches.String()) + kit.Dp(4)).Place(matches)
		box.Place(name)
	}, snake, name, matches, role, mark))
}

func roleOf(m wire.Member, me bool) msg.Text {
	var who, host msg.Text
	switch {
	case me:
		who = msg.LobbyYou()
	case m.Rival:
		who = msg.LobbyRival()
	case !m.Connected:
		who = msg.LobbyAway()
	}
	if m.Host {
		host = msg.LobbyHost()
	}
	return msg.Join(who, host)
}

// drawMark draws a tick for ready, and otherwise an empty ring.
func drawMark(p *paint.Pen, ready bool) {
	colors := kit.Colors()
	if !ready {
		p.Ring(paint.Point{}, 0.42, 0.09).Fill(colors.Muted)
		return
	}
	p.Circle(paint.Point{}, 0.48).Fill(colors.Accent)
	p.Stroke(0.13, paint.Point{X: -0.22}, paint.Point{X: -0.06, Y: 0.17}, paint.Point{X: 0.22, Y: -0.16}).Fill(colors.Background)
}
