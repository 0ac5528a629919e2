package client

import (
	"errors"
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/wire"
)

// maxWaiting is how many confirmed steps may wait to be shown before the oldest
// are skipped.
const maxWaiting = 32

var errMismatch = errors.New("the game differs from the server's")

// round keeps the game that the server has confirmed, and from it makes the
// frames that are shown: of predicted steps for someone who steers, and of
// confirmed ones, a little late, for someone who only watches.
type round struct {
	id, snake int
	clock     *clock
	show      func(match.Frame)

	// confirmed holds the latest positions, one for each tick and never changed.
	// It reaches back to the one before the tick on show.
	confirmed []*engine.Game
	pace      wire.Pace
	history   wire.History
	// began is when the round was first seen.
	began time.Time
	// events are confirmed, and wait for their ticks to be shown.
	events []timedEvent
	// pending holds the player's turns that are yet to be confirmed.
	pending wire.PendingTurns

	// frame is the one on show, without its events and other one-off fields.
	frame match.Frame
	// stalled is set while the prediction waits for the server.
	stalled bool
}

type timedEvent struct {
	tick int
	engine.Event
}

// newRound replays a round so far and shows it. previous is the same round as
// it was before the connection dropped, or nil.
func newRound(m *wire.Round, previous *round, c *clock, show func(match.Frame)) (*round, error) {
	game, err := m.Opening()
	if err != nil || m.Snake >= game.Rules().Snakes {
		return nil, errMismatch
	}
	r := &round{id: m.ID, snake: m.Snake, clock: c, show: show, pace: m.Pace, history: m.History, began: time.Now()}
	if previous != nil {
		r.events, r.frame = previous.events, previous.frame
	}
	err = m.History.Each(func(step wire.Step) error {
		events, err := step.Apply(game)
		if previous != nil && game.Tick() > previous.latest().Tick() {
			r.queueEvents(game.Tick(), events)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	r.confirmed = []*engine.Game{game}
	switch {
	case r.frame.Phase == match.Over:
	case previous != nil && r.shown() >= game.Tick():
		r.revise()
		r.stalled = previous.stalled
	case game.Tick() == 0 && !game.Over():
		r.frame = match.Frame{Game: game}
		r.count()
	default:
		r.frame = match.Frame{Phase: match.Running, Game: game, At: time.Now()}
		r.publish(false, nil)
	}
	return r, nil
}

func (r *round) latest() *engine.Game { return r.confirmed[len(r.confirmed)-1] }

func (r *round) shown() int { return r.frame.Game.Tick() }

// confirm takes the server's next step. After an error nothing has changed.
func (r *round) confirm(m *wire.Tick) error {
	game := r.latest().Clone()
	events, err := m.Step.Apply(game)
	if err != nil || r.latest().Over() || m.Check != 0 && m.Check != wire.Checksum(game) {
		return errMismatch
	}
	if m.Step.Quit {
		r.confirmed = r.confirmed[:len(r.confirmed)-1]
	} else if r.snake != wire.None && m.Step.Turns[r.snake] != engine.Straight {
		r.pending.Take(game.Tick())
	}
	r.confirmed, r.pace = append(r.confirmed, game), m.Pace
	r.history.Add(m.Step)
	r.queueEvents(game.Tick(), events)
	if r.shown() >= game.Tick() {
		r.revise()
	}
	if r.stalled || len(r.confirmed) > maxWaiting {
		r.stalled = false
		r.advance()
	}
	r.confirmed = slices.DeleteFunc(r.confirmed, func(g *engine.Game) bool {
		return g.Tick() < min(r.shown(), game.Tick())-1 || g.Tick() < game.Tick()-maxWaiting
	})
	return nil
}

func (r *round) queueEvents(tick int, events []engine.Event) {
	for _, event := range events {
		r.events = append(r.events, timedEvent{tick, event})
	}
}

// revise makes the frame on show agree with what has been confirmed since.
func (r *round) revise() {
	was := r.frame
	f := &r.frame
	f.Before, f.Game = r.positions(r.shown())
	if f.Game.Tick() != was.Game.Tick() {
		// The round ended before the step that was gliding.
		f.Before = nil
	}
	r.publish(false, mistake(was, f.Game))
}

// mistake returns the frame if it showed a snake elsewhere than the game has it.
func mistake(was match.Frame, game *engine.Game) *match.Frame {
	for n := range min(game.Rules().Snakes, was.Game.Rules().Snakes) {
		if now := game.Snake(n); now.Head != was.Game.Snake(n).Head && (now.Alive() || game.Over()) {
			return &was
		}
	}
	return nil
}

// publish sends the frame, with the confirmed events that it has reached.
func (r *round) publish(stepped bool, mistaken *match.Frame) {
	if r.frame.Game.Over() {
		r.frame.Phase, r.pending = match.Over, nil
	}
	r.frame.Gaze = engine.Turns{}
	if r.steers() {
		if waiting, _ := r.waiting(r.frame.Game); len(waiting) > 0 {
			r.frame.Gaze[r.snake] = waiting[0]
		}
	}
	frame := r.frame
	frame.Stepped, frame.Mistaken = stepped, mistaken
	for len(r.events) > 0 && r.events[0].tick <= r.shown() {
		frame.Events, r.events = append(frame.Events, r.events[0].Event), r.events[1:]
	}
	r.show(frame)
}
