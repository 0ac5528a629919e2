package play

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/sounds"
)

// notice is what the overlay of an online match says. The room's news and the
// round's frames come in either order, so it is worked out afresh from both.
type notice struct {
	title, note string
	// final marks the result of the match, which is a menu.
	final            bool
	ready, spectator bool
}

func (o *online) notice() notice {
	l, game := o.visit.Lobby, o.frame.Game
	switch {
	case l.Status == client.Reconnecting:
		return notice{title: "Reconnecting…", note: roomsession.SeatKept().String()}
	case o.frame.Phase != match.Over:
		return notice{}
	case l.State == wire.Finished:
		return o.matchResult()
	case l.State == wire.Playing:
		return o.shown // the room has yet to score this round, or has begun the next
	}
	result := notice{title: "A draw", note: roundNote(game)}
	if winner, ok := game.Winner(); ok {
		result.title = o.victory(winner, "round")
	}
	return result
}

func (o *online) victory(winner int, prize string) string {
	return victory(o.name(winner), winner == o.visit.Lobby.Me.Snake, prize)
}

func (o *online) matchResult() notice {
	l := o.visit.Lobby
	result := notice{title: "The match is over", final: true, ready: l.Me.Ready, spectator: l.Me.Spectator}
	if o.shown.final {
		result.title = o.shown.title // the winner may have left since
	} else if _, known := l.Owner(l.MatchWinner); known {
		result.title = o.victory(l.MatchWinner, "match")
	}
	keen := roomsession.Names(l, func(m wire.Member) bool { return m.Ready && !m.Rival }).String()
	switch {
	case len(roomsession.Players(l)) < 2 && !l.Me.Spectator:
		result.note = "Everyone else has left."
	case l.Me.Ready:
		result.note = roomsession.Awaited(l).String()
	case keen != "":
		result.note = "Ready for a rematch: " + keen
	case o.frame.Game.Snake(0).Cause == engine.Quit:
		result.note = "The round was called off."
	default:
		result.note = "after " + ui.Count(l.Round, "round")
	}
	return result
}

func (o *online) showNotice(n notice) {
	was := o.shown
	o.shown = n
	switch {
	case n == was:
	case n == notice{}:
		o.dismiss()
	case !n.final:
		o.showBanner(n.title, n.note)
	case was.final:
		o.setMenu(o.resultMenu(n)...)
	default:
		o.showMenu(o.resultMenu(n)...)
		o.raiseGuard()
		if o.playing() && o.visit.Lobby.MatchWinner == o.me {
			o.celebrate(sounds.Win)
		}
	}
}

func (o *online) resultMenu(n notice) []fyne.CanvasObject {
	next := kit.NewButton(msg.TODO("Rematch"), func() { o.visit.Ready(true) })
	switch {
	case n.spectator:
		next = kit.NewButton(msg.TODO("Take a seat"), o.visit.Sit)
	case n.ready:
		next = kit.NewButton(msg.TODO("Not ready"), func() { o.visit.Ready(false) })
	}
	return []fyne.CanvasObject{
		kit.Lines(kit.NewParagraph(kit.Heading, msg.TODO(n.title)), ui.Note(msg.TODO(n.note))),
		next, kit.NewButton(msg.TODO("Back to the lobby"), o.host.Back),
	}
}
