package roomsession

import (
	"reflect"

	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
)

// Same reports whether two lobbies differ in no more than the ping, a notice and a replay.
func Same(a, b client.Lobby) bool {
	a.Ping, a.Notice, a.Replay = b.Ping, b.Notice, b.Replay
	return reflect.DeepEqual(a, b)
}

func (s *Session) log() {
	l := s.Lobby
	s.config.Log.Info("room", "state", stateName(l), "link", l.Link, "players", len(Players(l)), "round", l.Round,
		"name", l.Me.Name, "host", l.Me.Host, "ready", l.Me.Ready, "silent", l.Silent, "reason", l.Reason.English())
}

func stateName(l client.Lobby) string {
	if l.Status != client.Connected {
		return map[client.Status]string{client.Connecting: "connecting", client.Reconnecting: "reconnecting", client.Closed: "closed"}[l.Status]
	}
	return map[wire.State]string{wire.Gathering: "gathering", wire.Playing: "playing", wire.Resting: "resting", wire.Finished: "finished"}[l.State]
}
