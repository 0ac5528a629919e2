package room

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

var rivalNames = [engine.MaxSnakes]string{"Adder", "Boa", "Cobra", "Krait", "Mamba", "Python", "Taipan", "Viper"}

// broadcastLobby sends everybody the lobby as it stands.
func (r *room) broadcastLobby() {
	lobby := wire.Lobby{State: r.state, RoundWinner: wire.None, MatchWinner: wire.None, Rivals: r.rivals, ToWin: r.toWin}
	for _, m := range r.people {
		listed := wire.Member{
			ID: m.id, Name: m.name, Snake: r.match.snakeOf(m), Look: m.look, Matches: m.matches,
			Ready: m.ready, Host: m == r.host, Connected: m.conn != nil && !r.match.isSilent(m), Spectator: m.spectator,
		}
		if listed.Snake != wire.None {
			listed.Wins = r.match.tally.Wins()[listed.Snake]
		}
		lobby.Members = append(lobby.Members, listed)
	}
	if m := r.match; m != nil {
		lobby.Round, lobby.RoundWinner, lobby.MatchWinner = m.tally.Round(), m.roundWinner, m.winner
		lobby.Members = append(lobby.Members, r.matchRivals()...)
	} else {
		for n := range r.rivalCount(len(r.seated())) {
			lobby.Members = append(lobby.Members, r.listedRival(n, wire.None, 0))
		}
	}
	encoded := map[wire.Versions]frame{}
	for _, m := range r.people {
		if _, ok := encoded[m.versions]; !ok {
			encoded[m.versions] = frameOf(lobby.For(m.versions))
		}
		m.send(encoded[m.versions])
	}
}

// matchRivals lists the match's rivals. Those that only stood in go when it ends.
func (r *room) matchRivals() (listed []wire.Member) {
	m := r.match
	for snake, s := range m.seats {
		if s.person == nil && (r.state.InMatch() || snake >= len(m.people) || snake == m.winner) {
			// The chosen rivals keep the names that they had in the lobby.
			n := (snake - len(m.people) + engine.MaxSnakes) % engine.MaxSnakes
			listed = append(listed, r.listedRival(n, snake, m.tally.Wins()[snake]))
		}
	}
	return listed
}

func (r *room) listedRival(n, snake, wins int) wire.Member {
	return wire.Member{ID: wire.MemberID(n + 1), Name: rivalNames[n], Snake: snake, Wins: wins, Matches: r.rivalMatches[n], Ready: true, Rival: true, Connected: true}
}
