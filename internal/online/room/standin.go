package room

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/online/wire"
)

// handoverTime is how long somebody who is back has to find their snake.
const handoverTime = 3 * time.Second

// seat is one snake of a match, and whoever steers it.
type seat struct {
	// person is nil for a rival.
	person *member
	turns  wire.PendingTurns
	// bot steers for a rival, or for a person who is away. It is made when needed.
	bot     bot.Bot
	planned engine.Direction

	// heard is when the person last showed that steps reach them, by the room's clock.
	heard time.Duration
	// silent is set while their connection is open but carries nothing.
	silent bool
	// Until handover, the bot saves the snake of a person who is back from any crash.
	handover time.Duration
}

func (s *seat) personSteers() bool { return s.person != nil && s.person.conn != nil && !s.silent }

// takeTurn returns the snake's turn in the step to tick.
func (s *seat) takeTurn(tick int) engine.Direction {
	planned := s.planned
	if s.planned = engine.Straight; !s.personSteers() || s.handover > 0 {
		return planned
	}
	return s.turns.Take(tick)
}

// plan chooses the next turn of each snake that no person steers.
func (r *room) plan() {
	game, now := r.match.round.game, r.clock()
	for n := range r.match.seats {
		s := &r.match.seats[n]
		if s.handover <= now {
			s.handover = 0
		}
		if !game.Snake(n).Alive() || s.personSteers() && (s.handover == 0 || !game.WouldCrash(n, engine.Turns{})) {
			continue
		}
		if s.bot == nil {
			s.bot = r.newBot(s)
		}
		if turn := s.bot.Turn(game, n); turn.Turns(game.Snake(n).Heading) {
			s.planned = turn
		}
	}
}

// noticeSilence hands over the snakes of those who have stopped answering steps.
func (r *room) noticeSilence() {
	round, now, noticed := &r.match.round, r.clock(), false
	for n := range r.match.seats {
		switch s := &r.match.seats[n]; {
		case !s.personSteers() || !s.person.versions.Extended():
		case round.game.Tick() == 1 || !round.game.Snake(n).Alive():
			s.heard = now // Nothing is owed until the snake moves.
		case now-s.heard > wire.HereEvery+round.Pace.Span+wire.Overdue:
			s.silent, s.turns, noticed = true, nil, true
			r.log.Info("silent", "member", s.person.id)
		}
	}
	if noticed {
		r.broadcastLobby()
	}
}

// hear takes a person's answer to the steps.
func (r *room) hear(person *member, here *wire.Here) {
	snake := r.match.snakeOf(person)
	if snake == wire.None {
		return
	}
	s := &r.match.seats[snake]
	if s.heard = r.clock(); s.silent && here.Back {
		r.handBack(person)
		r.broadcastLobby()
	}
}

// handBack returns a snake to its person. Their first turn ends the handover.
func (r *room) handBack(person *member) {
	snake := r.match.snakeOf(person)
	if snake == wire.None {
		return
	}
	s, now := &r.match.seats[snake], r.clock()
	s.silent, s.turns, s.heard = false, nil, now
	if person.versions.Extended() && r.state == wire.Playing && r.match.round.game.Tick() > 0 {
		s.handover = now + handoverTime
	}
}

// isSilent accepts a nil match.
func (m *matchState) isSilent(person *member) bool {
	snake := m.snakeOf(person)
	return snake != wire.None && m.seats[snake].silent
}
