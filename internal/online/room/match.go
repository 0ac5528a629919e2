package room

import (
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
)

const restTime = 3 * time.Second

// matchState is a match: rounds among the same snakes until one has won enough.
// Its methods that only concern a member accept a nil receiver.
type matchState struct {
	setup engine.Setup
	// seats has one for each snake: first the people, then the chosen rivals.
	seats []seat
	// people are those who began it, whether or not they are still here.
	people []*member

	round               round
	tally               rounds.Series
	roundWinner, winner int
}

func (m *matchState) snakeOf(person *member) int {
	if m == nil {
		return wire.None
	}
	return slices.IndexFunc(m.seats, func(s seat) bool { return s.person == person })
}

// isPlaying reports whether a member has a snake in a match that is under way.
func (r *room) isPlaying(m *member) bool { return r.state.InMatch() && r.match.snakeOf(m) != wire.None }

// forgetTurns drops a member's pending turns, as their client does on each new connection.
func (m *matchState) forgetTurns(person *member) {
	if snake := m.snakeOf(person); snake != wire.None {
		m.seats[snake].turns, m.seats[snake].planned = nil, engine.Straight
	}
}

// startMatch begins a match among those who are ready.
func (r *room) startMatch() {
	people := r.readyPeople()
	m := &matchState{people: people, tally: rounds.Series{ToWin: r.toWin}, roundWinner: wire.None, winner: wire.None}
	m.seats = make([]seat, len(people)+r.rivalCount(len(people)))
	for n, person := range people {
		m.seats[n].person = person
	}
	m.setup = r.board.setup(len(m.seats))
	r.match = m
	r.clearReady()
	r.log.Info("match started", "people", len(people), "snakes", len(m.seats), "map", m.setup.Map.Name)
	r.startRound()
}

// finishRound scores a game that is over.
func (r *room) finishRound() {
	m := r.match
	m.roundWinner = wire.None
	for n := range m.seats {
		m.seats[n].silent = false
	}
	if snake, ok := m.tally.Finish(m.round.game); ok {
		m.roundWinner = snake
		if m.tally.Decided() {
			r.finishMatch(snake)
			return
		}
	}
	r.state = wire.Resting
	r.set(&r.next, restTime, r.startRound)
}

func (r *room) finishMatch(winner int) {
	r.next.stop()
	r.state, r.match.winner = wire.Finished, winner
	for _, m := range r.people {
		if !m.ready {
			m.since = time.Now()
		}
	}
	if winner != wire.None {
		r.creditMatch(winner)
	}
	r.log.Info("match finished", "rounds", r.match.tally.Round(), "winner", winner)
}

// creditMatch counts a match for its winner's team. A rival that only stood in gets nothing.
func (r *room) creditMatch(winner int) {
	m := r.match
	for _, snake := range rounds.TeamOf(m.setup.Rules, winner) {
		if person := m.seats[snake].person; person != nil {
			person.matches++
		} else if snake >= len(m.people) {
			r.rivalMatches[snake-len(m.people)]++
		}
	}
}

// releaseSnake hands a leaver's snake to a rival. The match is over if that
// leaves no people, or one person and no rivals of the host's choosing.
func (r *room) releaseSnake(person *member) {
	m := r.match
	snake := m.snakeOf(person)
	if snake == wire.None {
		return
	}
	m.seats[snake] = seat{planned: m.seats[snake].planned}
	left, last := 0, wire.None
	for n, s := range m.seats {
		if s.person != nil {
			left, last = left+1, n
		}
	}
	if !r.state.InMatch() || left > 1 || left == 1 && len(m.seats) > len(m.people) {
		return
	}
	if r.state == wire.Playing {
		r.callOff()
		m.roundWinner = wire.None
	}
	r.finishMatch(last)
}
