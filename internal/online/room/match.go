package room

import (
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
)

const restTime = 3 * time.Second

// matchState is a match: rounds among the same snakes until one has won enough.
// Its methods that only concern a member accept a nil receiver.
type matchState struct {
	setup engine.Setup
	// seats has one for each snake: first the people, then the chosen rivals.
	seats  []seat
	people int

	round               round
	tally               rounds.Series
	roundWinner, winner int
}

type seat struct {
	// person is nil for a rival.
	person *member
	turns  wire.PendingTurns
	// bot steers for a rival, or for a person who is away. It is made when needed.
	bot     bot.Bot
	planned engine.Direction
}

func (s *seat) playerConnected() bool { return s.person != nil && s.person.conn != nil }

func (m *matchState) snakeOf(person *member) int {
	if m == nil {
		return wire.None
	}
	return slices.IndexFunc(m.seats, func(s seat) bool { return s.person == person })
}

// forgetTurns drops a member's pending turns, as their client does on each new connection.
func (m *matchState) forgetTurns(person *member) {
	if snake := m.snakeOf(person); snake != wire.None {
		m.seats[snake].turns, m.seats[snake].planned = nil, engine.Straight
	}
}

// startMatch begins a match among those who are ready.
func (r *room) startMatch() {
	people := r.readyPeople()
	m := &matchState{people: len(people), roundWinner: wire.None, winner: wire.None}
	m.seats = make([]seat, len(people)+r.rivalCount(len(people)))
	for n, person := range people {
		m.seats[n].person = person
	}
	m.setup = r.board.setup(len(m.seats))
	r.match = m
	r.clearReady()
	r.log.Info("match started", "people", m.people, "snakes", len(m.seats), "map", m.setup.Map.Name)
	r.startRound()
}

// finishRound scores a game that is over.
func (r *room) finishRound() {
	m := r.match
	m.roundWinner = wire.None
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
	r.log.Info("match finished", "rounds", r.match.tally.Round(), "winner", winner)
}

// releaseSnake hands a leaver's snake to a rival. The match is over if that
// leaves no people, or one person and no rivals of the host's choosing.
func (r *room) releaseSnake(person *member) {
	m := r.match
	snake := m.snakeOf(person)
	if snake == wire.None {
		return
	}
	m.seats[snake].person, m.seats[snake].bot = nil, nil
	left, last := 0, wire.None
	for n, s := range m.seats {
		if s.person != nil {
			left, last = left+1, n
		}
	}
	if !r.state.InMatch() || left > 1 || left == 1 && len(m.seats) > m.people {
		return
	}
	if r.state == wire.Playing {
		r.callOff()
		m.roundWinner = wire.None
	}
	r.finishMatch(last)
}
