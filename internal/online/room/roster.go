package room

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

var rivalNames = [engine.MaxSnakes]string{"Adder", "Boa", "Cobra", "Krait", "Mamba", "Python", "Taipan", "Viper"}

// broadcastLobby sends everybody the lobby as it stands.
func (r *room) broadcastLobby() {
	lobby := wire.Lobby{State: r.state, RoundWinner: wire.None, MatchWinner: wire.None, Rivals: r.rivals}
	for _, m := range r.people {
		listed := wire.Member{
			ID: m.id, Name: m.name, Snake: r.match.snakeOf(m),
			Ready: m.ready, Host: m == r.host, Connected: m.conn != nil, Spectator: m.spectator,
		}
		if listed.Snake != wire.None {
			listed.Wins = r.match.tally.Wins()[listed.Snake]
		}
		lobby.Members = append(lobby.Members, listed)
	}
	if m := r.match; m != nil {
		lobby.Round, lobby.RoundWinner, lobby.MatchWinner = m.tally.Round(), m.roundWinner, m.winner
		lobby.Members = append(lobby.Members, m.rivals(r.state)...)
	} else {
		for n := range r.rivalCount(len(r.seated())) {
			lobby.Members = append(lobby.Members, listedRival(n, wire.None, 0))
		}
	}
	r.broadcast(wire.Encode(&lobby))
}

// rivals lists the match's rivals. Those that only stood in go when it ends.
func (m *matchState) rivals(state wire.State) (listed []wire.Member) {
	for snake, s := range m.seats {
		if s.person == nil && (state.InMatch() || snake >= m.people || snake == m.winner) {
			// The chosen rivals keep the names that they had in the lobby.
			n := (snake - m.people + engine.MaxSnakes) % engine.MaxSnakes
			listed = append(listed, listedRival(n, snake, m.tally.Wins()[snake]))
		}
	}
	return listed
}

func listedRival(n, snake, wins int) wire.Member {
	return wire.Member{ID: wire.MemberID(n + 1), Name: rivalNames[n], Snake: snake, Wins: wins, Ready: true, Rival: true, Connected: true}
}
