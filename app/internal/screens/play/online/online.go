// Package online directs the matches of a room. Nothing pauses them.
package online

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/screens/play/internal/standings"
	"github.com/snake/snake/app/internal/screens/play/internal/twistintro"
	"github.com/snake/snake/app/internal/screens/play/stage"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Store is what an online match needs of a player's data.
type Store interface {
	ui.Options
	SetPlaying(bool)
	Finish(r *replay.Replay, final *engine.Game, stored func(path string)) storage.Result
}

type screen struct {
	*stage.Stage
	host    ui.Host
	store   Store
	session *roomsession.Session
	// mine is the player's snake in the round on show, or [wire.None].
	mine int
	// shown is what the card says.
	shown result
	// final is how the match stood at its end, before anybody left.
	final   standings.Match
	news    standings.News
	replays replays
}

// New returns the screen of a room's match, as it now stands.
func New(host ui.Host, store Store, session *roomsession.Session) ui.Screen {
	s := &screen{host: host, store: store, session: session, mine: wire.None}
	s.Stage = stage.New(stage.Config{
		Host: host, Options: store, Director: s, BeginRound: s.beginRound,
		Corner: stage.Corner{Label: msg.PlayLeave(), Icon: kit.CloseIcon, Action: s.leave},
	})
	s.Play(0, session.Watch)
	session.OnRound = s.followLobby
	return s
}

func (s *screen) beginRound(game *engine.Game) {
	s.shown, s.news = result{}, standings.News{}
	s.replays.beginRound(s.session.Lobby.Round)
	s.assignSnakes(game)
}

// assignSnakes tags the player's snake or, for a spectator, every person's.
func (s *screen) assignSnakes(game *engine.Game) {
	l := s.session.Lobby
	snakes := stage.Snakes{
		Tags:  make([]msg.Text, game.Rules().Snakes),
		Style: func(style paint.Style) paint.Style { return roomsession.StyleFor(style, l, game.Rules()) },
	}
	if s.mine = l.Me.Snake; s.mine != wire.None && s.mine < len(snakes.Tags) {
		snakes.Main, snakes.Steered, snakes.Tags[s.mine] = s.mine, []int{s.mine}, msg.PlayYou()
	} else {
		s.mine = wire.None
		for n := range snakes.Tags {
			if owner, ok := l.Owner(n); ok && !owner.Rival {
				snakes.Tags[n] = msg.Verbatim(owner.Name)
			}
		}
	}
	s.SetSnakes(snakes)
}

// Follow implements [stage.Director].
func (s *screen) Follow(c match.Change) {
	s.store.SetPlaying(c.Phase != match.Over)
	if c.Was.Phase == match.Counting && c.Phase == match.Running {
		if twist, ok := s.newTwist(); ok {
			twistintro.Meet(s.store, engine.TwistsOf(twist))
		}
	}
	s.news.Follow(s.standings(), c)
	if c.Entered(match.Over) {
		s.replays.logOver = s.OverLogger()
	}
	s.refresh()
}

func (s *screen) followLobby() {
	switch l, frame := s.session.Lobby, s.Frame(); {
	case l.Status == client.Closed, l.State == wire.Gathering:
		s.host.Dismiss(s) // to the lobby, which says why or shows what has changed
	case frame.Game != nil:
		// A finished round keeps its looks, even if its players have left.
		if frame.Phase != match.Over {
			s.assignSnakes(frame.Game)
		}
		s.refresh()
	}
}

// refresh brings all but the board up to date.
func (s *screen) refresh() {
	l := s.session.Lobby
	s.keepReplay()
	s.Header().ShowStandings(s.Frame(), s.standings().Standings())
	s.Notice().SetCaption(msg.Join(msg.PlayRound(msg.Number(l.Round)), s.role(), roomsession.Ping(l)))
	s.Notice().SetBanner(s.banner())
	s.showResult(s.result())
}

// banner warns of a bad link before all else. It explains one new twist during
// each count-in, since no card can hold a room up.
func (s *screen) banner() stage.Banner {
	if warning, note := roomsession.Trouble(s.session.Lobby); !warning.IsEmpty() {
		return stage.Banner{Title: warning, Note: note, Warning: true}
	}
	if twist, ok := s.newTwist(); ok && s.Frame().Phase == match.Counting {
		return stage.Banner{Title: msg.Join(msg.Number(s.Frame().Count), describe.Twist(twist)), Note: describe.TwistSentence(twist)}
	}
	return stage.Banner{Title: s.news.Text()}
}

func (s *screen) newTwist() (engine.Twist, bool) {
	for twist := range twistintro.Unmet(s.store, s.Frame().Game.Rules()).All() {
		return twist, true
	}
	return 0, false
}

func (s *screen) standings() standings.Match {
	l, game := s.session.Lobby, s.Frame().Game
	snakes := game.Rules().Snakes
	names, wins, matches := make([]msg.Text, snakes), make([]int, snakes), make([]int, snakes)
	for n := range names {
		owner, known := l.Owner(n)
		if names[n], wins[n], matches[n] = nameOf(l, n), owner.Wins, owner.Matches; known && !owner.Connected {
			names[n] = msg.PlayAway(names[n])
		}
	}
	return standings.Match{Game: game, Style: s.Style(), Names: names, You: l.Me.Snake, Wins: wins, Needed: l.ToWin, Matches: matches}
}

func nameOf(l client.Lobby, snake int) msg.Text {
	switch owner, known := l.Owner(snake); {
	case !known:
		return msg.PlayGone()
	case snake == l.Me.Snake:
		return msg.PlayYou()
	default:
		return msg.Verbatim(owner.Name)
	}
}

// role says what the player is doing, if that is not steering.
func (s *screen) role() msg.Text {
	switch me, frame := s.session.Lobby.Me, s.Frame(); {
	case s.mine != wire.None && frame.Phase != match.Over && !frame.Game.Snake(s.mine).Alive():
		if frame.Game.Rules().Match == engine.Feast {
			return msg.PlayComingBack()
		}
		return msg.PlayOutOfRound()
	case s.mine != wire.None, s.session.Lobby.State == wire.Finished:
		return msg.Text{}
	case me.Ready && s.session.Lobby.Public:
		return msg.RoomSeeking()
	case me.Ready:
		return msg.PlayInNextMatch()
	case me.Spectator:
		return msg.PlayWatching()
	default:
		return s.host.Devices.Last().Hint(msg.PlayEnterJoins(), msg.PlayWatching(), msg.GamepadAJoins())
	}
}

// leave takes a watcher to the lobby, and a player out of the room, which asks first.
func (s *screen) leave() {
	if !s.session.Lobby.IsPlaying() {
		s.host.Back()
	} else {
		s.host.Home()
	}
}

// Handle implements [ui.Screen].
func (s *screen) Handle(command input.Command) bool {
	switch me := s.session.Lobby.Me; {
	case command.Leaves():
		s.leave()
	case s.shown.ofMatch:
		return s.Cards().Handle(command)
	case command.Verb == input.Choose && me.Snake == wire.None && !me.Spectator:
		s.session.Ready(true) // for someone who arrived in the middle of a match
	default:
		return s.Steer(command)
	}
	return true
}

// Close implements [ui.Closer]. The player stays in the room.
func (s *screen) Close() {
	s.session.OnRound = nil
	s.replays.giveUp()
	s.Stage.Close()
	s.store.SetPlaying(false)
}
