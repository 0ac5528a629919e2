package roomsession

import (
	"slices"
	"time"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
)

// namesShown is the most names in a sentence.
const namesShown = 3

// Players returns the members who have a seat: the people, and then the rivals.
func Players(l client.Lobby) []wire.Member {
	return slices.DeleteFunc(slices.Clone(l.Members), func(m wire.Member) bool { return m.Spectator })
}

// Names lists the members that keep picks, as "Ann, Bo and 2 more".
func Names(l client.Lobby, keep func(wire.Member) bool) msg.Text {
	var names []msg.Text
	for _, m := range l.Members {
		if keep(m) {
			names = append(names, msg.Verbatim(m.Name))
		}
	}
	switch last := len(names) - 1; {
	case len(names) > namesShown:
		return msg.RoomMoreNames(len(names)-namesShown+1, msg.List(names[:namesShown-1]...))
	case last > 0:
		return msg.RoomNames(msg.List(names[:last]...), names[last])
	default:
		return msg.List(names...)
	}
}

// Trouble returns the warning for a link that is broken or silent, and what
// becomes of the player's place meanwhile. It returns nothing for a good link.
func Trouble(l client.Lobby) (warning, note msg.Text) {
	standIn := l.Extended && l.IsPlaying()
	switch {
	case l.Status == client.Reconnecting && standIn && !l.Public:
		return msg.RoomReconnecting(), msg.RoomStandIn()
	case l.Status == client.Reconnecting:
		return msg.RoomReconnecting(), msg.RoomSeatKept(int(wire.Grace / time.Second))
	case l.Silent && standIn:
		return msg.RoomSilent(), msg.RoomStandIn()
	case l.Silent:
		return msg.RoomSilent(), msg.Text{}
	}
	return msg.Text{}, msg.Text{}
}

// Awaited says what the next match is waiting for.
func Awaited(l client.Lobby) msg.Text {
	others := Names(l, func(m wire.Member) bool { return !m.Spectator && (!m.Ready || !m.Connected) && m.ID != l.Me.ID })
	opponent := slices.ContainsFunc(l.Members, func(m wire.Member) bool { return m.Ready && m.Connected && m.ID != l.Me.ID })
	switch alone := len(Players(l)) < 2; {
	case l.Status == client.Connecting:
		return msg.RoomConnecting()
	case l.Status == client.Reconnecting, l.Silent:
		return msg.Sentences(Trouble(l))
	case l.Public && l.Me.Ready && !opponent:
		return msg.RoomSeeking()
	case l.State.InMatch():
		return msg.RoomMatchUnderWay()
	case alone && l.Me.Host:
		return msg.RoomHostAlone()
	case alone:
		return msg.RoomAlone()
	case !others.IsEmpty() && (l.Me.Ready || l.Me.Spectator):
		return msg.RoomWaitingFor(others)
	default:
		return msg.RoomWaitingForAll()
	}
}

// Ping returns the round trip for show, or nothing while it is unknown.
func Ping(l client.Lobby) msg.Text {
	if l.Ping == 0 || l.Status != client.Connected || l.Silent {
		return msg.Text{}
	}
	return msg.RoomPing(msg.Number(int(l.Ping.Milliseconds())))
}
