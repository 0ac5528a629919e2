package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/rounds"
	"github.com/snake/snake/widgets"
)

// online directs the matches of a room. Nothing pauses them.
type online struct {
	*stage
	store Store
	visit *roomsession.Session
	tally *widgets.Tally
	// ping is for the sideways layout, where the caption may have no room.
	ping *kit.Text

	// shown is what the overlay says, other than the count.
	shown notice
}

// NewOnline returns the screen of a room's match, as it now stands.
func NewOnline(host ui.Host, store Store, v *roomsession.Session) ui.Screen {
	o := &online{store: store, visit: v, tally: widgets.NewTally(), ping: kit.NewLine(kit.Caption.Aligned(fyne.TextAlignLeading), msg.Text{})}
	o.stage = newStage(host, store, o, kit.Arranged(o.arrangeHeader, o.tally, o.ping))
	o.corner.SetIcon(crossIcon)
	o.corner.SetLabel(msg.TODO("Leave"))
	o.board.OnSwipe = o.steerMine
	o.source = v.Frames(o.receiveRounds)
	v.OnRound = o.followLobby
	return o
}

func crossIcon(p *paint.Pen) {
	const reach = 0.28
	p.Stroke(0.15, paint.Point{X: -reach, Y: -reach}, paint.Point{X: reach, Y: reach})
	p.Stroke(0.15, paint.Point{X: -reach, Y: reach}, paint.Point{X: reach, Y: -reach})
}

func (o *online) arrangeHeader(box kit.Box) {
	sideways := box.H > box.W
	if kit.ShowIf(sideways, o.ping); sideways {
		box.CutBottom(kit.Dp(captionHeight)).Place(o.ping)
	}
	box.Place(o.tally)
}

// cast dresses the snakes, and tags the player's or, for a spectator, every person's.
func (o *online) cast(game *engine.Game) {
	l := o.visit.Lobby
	o.setDress(func(style paint.Style) paint.Style { return roomsession.StyleFor(style, l) })
	o.me, o.tags = 0, make([]string, game.Rules().Snakes)
	if mine := l.Me.Snake; mine != wire.None && mine < len(o.tags) {
		o.me, o.tags[mine] = mine, o.name(mine)
		o.offerPad()
		return
	}
	for n := range o.tags {
		if owner, ok := l.Owner(n); ok && !owner.Rival {
			o.tags[n] = owner.Name
		}
	}
}

func (o *online) offerPad() {
	if len(o.pads) == 0 && o.store.Options().Pad {
		o.pads = append(o.pads, widgets.NewPad(o.steerMine))
		o.extras.Add(o.pads[0])
	}
}

func (o *online) name(snake int) string {
	owner, known := o.visit.Lobby.Owner(snake)
	switch {
	case !known:
		return "Gone"
	case snake == o.visit.Lobby.Me.Snake:
		return you
	}
	return owner.Name
}

// playing reports whether the player has a snake in the round on show.
func (o *online) playing() bool { return o.frame.Game != nil && o.visit.Lobby.Me.Snake == o.me }

func (o *online) steerMine(d engine.Direction) {
	if o.playing() && o.frame.Game.Snake(o.me).Alive() {
		o.steer(o.me, d)
	}
}

func (o *online) follow(was match.Frame) {
	o.store.SetPlaying(o.frame.Phase != match.Over)
	o.ease()
	if o.entered(match.Over, was) {
		o.overLogger()("") // the server keeps the seed, so there is no replay
	}
	if o.refresh(); o.shown == (notice{}) {
		o.countIn(was)
	}
}

func (o *online) followLobby() {
	switch l := o.visit.Lobby; {
	case l.Status == client.Closed, l.State == wire.Gathering:
		o.host.Dismiss(o) // to the lobby, which says why or shows what has changed
	case o.frame.Game != nil:
		// A finished round keeps its looks, even if its players have left.
		if o.frame.Phase != match.Over {
			o.cast(o.frame.Game)
		}
		o.refresh()
	}
}

// refresh brings all but the board up to date.
func (o *online) refresh() {
	l, snakes := o.visit.Lobby, o.frame.Game.Rules().Snakes
	names, wins := make([]string, snakes), make([]int, snakes)
	for n := range snakes {
		owner, _ := l.Owner(n)
		if names[n], wins[n] = o.name(n), owner.Wins; owner.Name != "" && !owner.Connected {
			names[n] += " (away)"
		}
	}
	o.tally.Set(o.standings(names, wins, rounds.ToWin))
	o.ping.Set(roomsession.Ping(l))
	about := msg.Join(msg.TODO(fmt.Sprintf("Round %d", l.Round)), msg.TODO(o.part()))
	o.caption.setEach(msg.Join(about, roomsession.Ping(l)).String(), about.String())
	o.showNotice(o.notice())
}

// part says what the player is doing, if that is not steering.
func (o *online) part() string {
	switch me := o.visit.Lobby.Me; {
	case o.playing() && o.frame.Phase != match.Over && !o.frame.Game.Snake(o.me).Alive():
		return "You are out of this round"
	case o.playing():
		return ""
	case me.Ready:
		return "You play in the next match"
	case me.Spectator, ui.HasTouch():
		return "Watching"
	default:
		return "Enter joins the next match"
	}
}

// interrupt takes a watcher to the lobby, and a player out of the room, which asks first.
func (o *online) interrupt() {
	if l := o.visit.Lobby; !l.State.InMatch() || l.Me.Snake == wire.None {
		o.host.Back()
		return
	}
	o.host.Home()
}

// Handle implements [ui.Screen].
func (o *online) Handle(command input.Command) bool {
	switch me := o.visit.Lobby.Me; {
	case command.Leaves():
		o.interrupt()
	case o.menu != nil:
		return o.menuKey(command)
	case command.Verb == input.Choose && me.Snake == wire.None && !me.Spectator:
		o.visit.Ready(true) // for someone who arrived in the middle of a match
	case command.Heading() == engine.Straight:
		return false
	case !command.Repeat:
		o.steerMine(command.Heading())
	}
	return true
}

// Close implements [ui.Closer]. The player stays in the room.
func (o *online) Close() {
	o.visit.OnRound = nil
	o.stop()
	o.store.SetPlaying(false)
}
