package room

import (
	"crypto/rand"
	"encoding/binary"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

const (
	// checkEvery is the number of steps from one checksum to the next.
	checkEvery = 16
	lateAfter  = 20 * time.Millisecond
	// rivalsOnlySpan hurries the rivals along once no person is left in a round.
	rivalsOnlySpan = 42 * time.Millisecond
	// maxSpeedUp spreads a rise in speed over several steps. Clients hear of
	// it a round trip late, and would otherwise miss their turns meanwhile.
	maxSpeedUp = 2 * time.Millisecond
)

// round is one game, and the message that brings a newcomer up to date with it.
type round struct {
	game *engine.Game
	seed uint64
	wire.Round
}

func secretSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // It never fails.
	return binary.LittleEndian.Uint64(seed[:])
}

func (r *room) startRound() {
	m := r.match
	setup := m.tally.Next(m.setup)
	setup.Seed = r.hub.config.Seed()
	game, food, err := engine.Lead(setup)
	if err != nil {
		r.close(badRules(wire.BadRules, err))
		return
	}
	r.lastRound++
	r.hub.count.rounds.Add(1)
	r.state = wire.Playing
	m.round = round{game, setup.Seed, wire.Round{ID: r.lastRound, Rules: wire.NewRules(setup.Rules, setup.Map), Food: food}}
	m.round.Pace = wire.Pace{Next: r.clock() + wire.CountFrom*wire.CountStep, Span: m.span()}
	for n, s := range m.seats {
		m.seats[n] = seat{person: s.person}
	}
	r.broadcastLobby()
	for _, person := range r.people {
		m.sendRound(person)
	}
	r.prepareStep()
}

// sendRound sends a member the latest round so far.
func (m *matchState) sendRound(person *member) {
	message := m.round.Round
	message.Snake = m.snakeOf(person)
	person.send(frameOf(&message))
	m.round.revealSeed(person)
}

// revealSeed lets a member make the replay of a round, once it is over.
func (r *round) revealSeed(person *member) {
	if r.game.Over() && person.versions.Extended() {
		person.send(frameOf(&wire.Seed{Seed: r.seed}))
	}
}

func (r *room) steer(person *member, turn *wire.Turn) *wire.Refusal {
	m := r.match
	switch {
	case r.state != wire.Playing || turn.Round != m.round.ID:
		// It was on its way when its round ended.
		return nil
	case turn.Snake != m.snakeOf(person):
		return wire.Refuse(wire.NotYourSnake)
	case m.seats[turn.Snake].silent:
		// It was held up, and the snake has moved on.
		return nil
	case !m.seats[turn.Snake].turns.Add(*turn):
		return wire.Refuse(wire.TooManyMessages)
	}
	m.seats[turn.Snake].heard, m.seats[turn.Snake].handover = r.clock(), 0
	r.hub.count.turns.Add(1)
	if turn.Tick <= m.round.game.Tick() {
		r.hub.count.lateTurns.Add(1)
	}
	return nil
}

func (r *room) step() {
	m, game := r.match, r.match.round.game
	var step wire.Step
	for n := range m.seats {
		step.Turns[n] = m.seats[n].takeTurn(game.Tick() + 1)
	}
	_, step.Food = game.Lead(step.Turns)
	r.advancePace()
	r.confirm(step)
	if tooLong := game.Tick() >= wire.MaxTicks || len(m.round.History) >= wire.MaxHistory; tooLong && !game.Over() {
		r.callOff()
	}
	if game.Over() {
		r.finishRound()
		r.changed()
		return
	}
	r.noticeSilence()
	r.prepareStep()
}

// advancePace counts from the deadline, so that steps do not drift; but after a
// stall it counts from now, so that lost time is never made up for with a burst.
func (r *room) advancePace() {
	pace, now := &r.match.round.Pace, r.clock()
	late := now - pace.Next
	r.hub.count.steps.Add(1)
	if late > lateAfter {
		r.hub.count.lateSteps.Add(1)
	}
	if pace.Span = r.match.span(); late > pace.Span/2 {
		pace.Next = now
		for n := range r.match.seats {
			r.match.seats[n].heard = now // The silence was the server's.
		}
	}
	pace.Next += pace.Span
}

func (m *matchState) span() time.Duration {
	if !m.anyPersonInPlay() {
		return rivalsOnlySpan
	}
	return max(time.Duration(m.round.game.StepMillis())*time.Millisecond, m.round.Pace.Span-maxSpeedUp)
}

func (m *matchState) anyPersonInPlay() bool {
	for n, s := range m.seats {
		// In a Feast, a snake that has crashed comes back.
		if s.person != nil && (m.round.game.Snake(n).Alive() || m.setup.Rules.Match == engine.Feast) {
			return true
		}
	}
	return false
}

func (r *room) callOff() {
	r.match.round.game.Quit()
	r.confirm(wire.Step{Quit: true})
}

func (r *room) confirm(step wire.Step) {
	round := &r.match.round
	round.History.Add(step)
	tick := wire.Tick{Step: step, Pace: round.Pace}
	if round.game.Over() || round.game.Tick()%checkEvery == 0 {
		tick.Check = wire.Checksum(round.game)
	}
	r.broadcast(frameOf(&tick))
	if round.game.Over() {
		for _, person := range r.people {
			round.revealSeed(person)
		}
	}
}

// prepareStep runs after a step has gone out, so that none waits for a bot.
func (r *room) prepareStep() {
	r.set(&r.next, time.Until(r.epoch.Add(r.match.round.Pace.Next)), r.step)
	r.plan()
}
