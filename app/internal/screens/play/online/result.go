package online

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
	"github.com/snake/snake/sounds"
)

// result is what the card says after a round. The room's news and the round's
// frames come in either order, so it is worked out afresh from both.
type result struct {
	title, note msg.Text
	// winner is a snake, or [wire.None].
	winner int
	// ofMatch marks the result of the match, which has buttons.
	ofMatch          bool
	ready, spectator bool
	replays          int
}

func (s *screen) result() result {
	l, frame := s.session.Lobby, s.Frame()
	switch {
	case frame.Phase != match.Over, l.Status == client.Reconnecting:
		return result{}
	case l.State == wire.Finished:
		return s.matchResult()
	case l.State == wire.Playing:
		return s.shown // the room has yet to score this round, or has begun the next
	}
	round := s.standings().RoundCard()
	r := result{title: round.Title, note: round.Note, winner: wire.None}
	if winner, ok := frame.Game.Winner(); ok {
		r.winner = winner
	}
	return r
}

func (s *screen) matchResult() result {
	l := s.session.Lobby
	r := result{title: msg.PlayMatchOver(), winner: wire.None, ofMatch: true, ready: l.Me.Ready, spectator: l.Me.Spectator, replays: len(s.replays.rounds)}
	if s.shown.ofMatch {
		r.title, r.winner = s.shown.title, s.shown.winner // who may have left since
	} else if _, known := l.Owner(l.MatchWinner); known {
		r.winner, s.final = l.MatchWinner, s.standings()
		r.title = s.final.Victory(r.winner, true)
	}
	ready := roomsession.Names(l, func(m wire.Member) bool { return m.Ready && !m.Rival })
	switch {
	case l.Me.Ready && l.Public:
		r.note = roomsession.Awaited(l)
	case len(roomsession.Players(l)) < 2 && !l.Me.Spectator:
		r.note = msg.PlayAllLeft()
	case l.Me.Ready:
		r.note = roomsession.Awaited(l)
	case !ready.IsEmpty():
		r.note = msg.PlayReadyForRematch(ready)
	case s.Frame().Game.Snake(0).Cause == engine.Quit:
		r.note = msg.PlayCalledOff()
	default:
		r.note = msg.PlayAfterRounds(l.Round)
	}
	return r
}

func (s *screen) showResult(r result) {
	was := s.shown
	s.shown = r
	switch {
	case r == was:
	case r == result{}:
		s.Cards().Dismiss()
	case was != result{} && r.ofMatch == was.ofMatch:
		s.Cards().Replace(s.card(r))
	default:
		s.ShowResult(s.card(r))
		if s.wonMatch(r) {
			s.Celebrate(sounds.Win)
		}
	}
}

func (s *screen) wonMatch(r result) bool {
	return r.ofMatch && r.winner != wire.None && slices.Contains(rounds.TeamOf(s.Frame().Game.Rules(), r.winner), s.mine)
}

func (s *screen) card(r result) card.Card {
	c := card.Card{Title: r.title, Note: r.note, Rows: []fyne.CanvasObject{s.standings().Row()}}
	switch {
	case r.ofMatch && r.winner != wire.None:
		c.Rows = s.final.MatchCard(r.winner).Rows
	case r.winner != wire.None:
		c.Emblem = card.Head(s.Style().Snakes[r.winner])
	}
	switch {
	case !r.ofMatch:
		return c
	case r.spectator:
		c.Primary = kit.NewButton(msg.PlayTakeSeat(), s.session.Sit)
	case r.ready:
		c.Primary = kit.NewButton(msg.PlayNotReady(), func() { s.session.Ready(false) })
	case s.mine == wire.None:
		c.Primary = kit.NewButton(msg.LobbyReady(), func() { s.session.Ready(true) })
	default:
		c.Primary = kit.NewButton(msg.PlayRematch(), func() { s.session.Ready(true) })
	}
	c.Others = [][]*kit.Button{{kit.NewButton(msg.PlayToLobby(), s.host.Back)}}
	// A match could begin under the replay of somebody who is ready.
	if r.replays > 0 && !r.ready {
		c.Others[0] = append(c.Others[0], kit.NewButton(msg.PlayReplay(), s.chooseReplay))
	}
	return c
}
