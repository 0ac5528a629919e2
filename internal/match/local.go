package match

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
)

const (
	countFrom = 3
	// The opening count is slower, to let each player find their snake.
	openingCountStep = 800 * time.Millisecond
	resumeCountStep  = 400 * time.Millisecond
	// grace is how long a fatal step of a solo game waits for a turn.
	grace = 50 * time.Millisecond
	// Once no person is left in a round, the rivals play ever faster.
	rivalsOnlyGain, rivalsOnlyRate = NormalRate / 4, 40 * NormalRate
)

// Config describes a local match, which takes over all that it is given.
type Config struct {
	Recorder *replay.Recorder
	// Bots steer their snakes. People steer the rest.
	Bots [engine.MaxSnakes]bot.Bot
	// Ghost, if set, is played alongside.
	Ghost *replay.Player
	// Opening is the first phase: Waiting, Counting, Running or Paused.
	Opening Phase
}

// Local is a game played on this device.
type Local struct {
	ticker
	config Config
	game   *engine.Game

	queues [engine.MaxSnakes]engine.TurnQueue
	// planned holds the bots' turns, thought out ahead of the deadline.
	planned engine.Turns
	inGrace bool
}

// Start begins a match, whose frames go to out.
func Start(config Config, out *Mailbox) *Local {
	l := &Local{config: config, game: config.Recorder.Game()}
	l.start(out, l.open, l.planBotTurns)
	return l
}

// Steer queues a turn, and starts a game that is waiting for one.
func (l *Local) Steer(snake int, d engine.Direction) { l.do(func() { l.steer(snake, d) }) }

// Pause stops play and forgets the queued turns.
func (l *Local) Pause() { l.doAndWait(l.pause) }

// Halt is Pause, except for a game that is still waiting to begin.
func (l *Local) Halt() {
	l.doAndWait(func() {
		if l.frame.Phase != Waiting {
			l.pause()
		}
	})
}

func (l *Local) pause() {
	if !l.frame.Phase.Stopped() {
		l.queues, l.frame.Gaze, l.inGrace = [engine.MaxSnakes]engine.TurnQueue{}, engine.Turns{}, false
		l.enter(Paused)
	}
}

// Resume counts a paused game back in.
func (l *Local) Resume() {
	l.doAndWait(func() {
		switch {
		case l.frame.Phase != Paused:
		case l.config.Opening == Waiting && l.game.Tick() == 0:
			l.enter(Waiting)
		case l.config.Opening == Running:
			l.step(time.Now())
		default:
			l.count(countFrom, resumeCountStep, time.Now())
		}
	})
}

// Quit gives the game up.
func (l *Local) Quit() {
	l.doAndWait(func() {
		if l.frame.Phase == Over {
			return
		}
		l.config.Recorder.Quit()
		l.frame.Game, l.frame.Before, l.frame.Replay = l.game.Clone(), nil, l.config.Recorder.Replay()
		l.enter(Over)
	})
}

func (l *Local) open() {
	l.frame = Frame{Game: l.game.Clone(), Replay: l.config.Recorder.Replay()}
	if ghost := l.config.Ghost; ghost != nil {
		l.frame.Ghost = ghost.Game().Clone()
	}
	switch l.config.Opening {
	case Counting:
		l.count(countFrom, openingCountStep, time.Now())
	case Running:
		l.enter(Running)
		l.setAlarm(time.Now().Add(l.rate.span(l.game)), l.stepWhenReady)
	default:
		l.enter(l.config.Opening)
	}
}

func (l *Local) count(n int, each time.Duration, at time.Time) {
	if n == 0 {
		l.stepWhenReady()
		return
	}
	l.frame.Count = n
	l.enter(Counting)
	l.setAlarm(at.Add(each), func() { l.count(n-1, each, l.stepTime()) })
}

func (l *Local) steer(snake int, d engine.Direction) {
	if l.frame.Phase.Stopped() || !l.isPerson(snake) {
		return
	}
	heading := l.game.Snake(snake).Heading
	queued := l.queues[snake].Add(l.game, snake, d)
	switch {
	case l.frame.Phase == Waiting && (queued || d == heading), queued && l.inGrace:
		l.step(time.Now())
	case queued:
		l.frame.Gaze = l.turns()
		l.publish()
	}
}

func (l *Local) isPerson(snake int) bool {
	return snake >= 0 && snake < l.game.Rules().Snakes && l.config.Bots[snake] == nil
}

// turns returns the next turn in each person's queue.
func (l *Local) turns() (turns engine.Turns) {
	for n := range l.game.Rules().Snakes {
		turns[n] = l.queues[n].Next(l.game, n)
	}
	return turns
}

func (l *Local) stepWhenReady() {
	if l.awaitScreen(l.stepWhenReady) {
		return
	}
	at := l.stepTime()
	if l.lateTurnCouldSave() {
		l.inGrace = true
		l.setAlarm(at.Add(grace), func() { l.step(l.stepTime()) })
		return
	}
	l.step(at)
}

// lateTurnCouldSave reports whether someone who plays alone is about to crash
// for want of a turn that the next step would heed.
func (l *Local) lateTurnCouldSave() bool {
	rules := l.game.Rules()
	return rules.Snakes == 1 && l.isPerson(0) && !rules.Twists.Has(engine.Zen) && l.game.Status(0).Held == 0 &&
		l.queues[0].Next(l.game, 0) == engine.Straight && l.game.WouldCrash(0, engine.Turns{})
}

func (l *Local) step(at time.Time) {
	l.inGrace = false
	turns := l.planned
	for n := range l.game.Rules().Snakes {
		if l.isPerson(n) {
			turns[n] = l.queues[n].Take(l.game, n)
		}
	}
	events := l.config.Recorder.Step(turns)
	if l.onlyRivalsLeft() {
		l.rate = min(l.rate+rivalsOnlyGain, rivalsOnlyRate)
	}
	l.advance(l.game, events, at)
	l.stepGhost()
	l.frame.Gaze, l.frame.Replay = l.turns(), l.config.Recorder.Replay()
	if l.game.Over() {
		l.enter(Over)
		return
	}
	l.enter(Running)
	l.setAlarm(at.Add(l.frame.Span), l.stepWhenReady)
	l.planBotTurns()
}

func (l *Local) stepGhost() {
	ghost, f := l.config.Ghost, &l.frame
	if ghost == nil || ghost.Done() {
		f.Ghost, f.GhostBefore = nil, nil
		return
	}
	ghost.Step()
	f.GhostBefore, f.Ghost = f.Ghost, ghost.Game().Clone()
}

// planBotTurns runs after a frame has gone out, so that no frame waits for a bot.
func (l *Local) planBotTurns() {
	for n, rival := range l.config.Bots {
		if l.planned[n] = engine.Straight; rival != nil && l.game.Snake(n).Alive() {
			l.planned[n] = rival.Turn(l.game, n)
		}
	}
}

func (l *Local) onlyRivalsLeft() bool {
	snakes := l.game.Rules().Snakes
	for n := range snakes {
		if l.isPerson(n) && l.game.Snake(n).Alive() {
			return false
		}
	}
	return snakes > 1 && !l.game.Over() && l.game.Rules().Match != engine.Feast // where people come back
}
