package roomsession

import (
	"fmt"
	"slices"
	"strings"
	"time"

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
func Names(l client.Lobby, keep func(wire.Member) bool) string {
	var names []string
	for _, m := range l.Members {
		if keep(m) {
			names = append(names, m.Name)
		}
	}
	if len(names) > namesShown {
		names = append(names[:namesShown-1], fmt.Sprintf("%d more", len(names)-namesShown+1))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// SeatKept is what to tell a player who is reconnecting.
var SeatKept = fmt.Sprintf("Your seat is kept for %d seconds.", wire.Grace/time.Second)

// Awaited says what the next match is waiting for.
func Awaited(l client.Lobby) string {
	others := Names(l, func(m wire.Member) bool { return !m.Spectator && !m.Ready && m.ID != l.Me.ID })
	switch alone := len(Players(l)) < 2; {
	case l.Status == client.Connecting:
		return "Connecting…"
	case l.Status == client.Reconnecting:
		return "Reconnecting… " + SeatKept
	case l.State.InMatch():
		return "A match is under way."
	case alone && l.Me.Host:
		return "Share the link, or add a rival."
	case alone:
		return "Waiting for another player."
	case others != "" && (l.Me.Ready || l.Me.Spectator):
		return "Waiting for " + others + "."
	default:
		return "The match starts when everyone is ready."
	}
}

// Ping returns the round trip for show, or nothing while it is unknown.
func Ping(l client.Lobby) string {
	if l.Ping == 0 || l.Status != client.Connected {
		return ""
	}
	return fmt.Sprintf("ping %d ms", l.Ping.Milliseconds())
}
