package replay

import (
	"fmt"
	"slices"

	"github.com/snake/snake/engine"
)

// Replay is a game from its start up to some step. It never changes, so any
// number of goroutines may share one.
type Replay struct {
	setup engine.Setup
	meta  Meta
	steps int
	// turns is kept as it is stored, so a replay takes no more memory than its file.
	turns     []byte
	standings standings
}

// standings is what a replay claims for each snake after its last step.
type standings [engine.MaxSnakes]standing

type standing struct {
	cause engine.Cause
	score int
}

func standingsOf(g *engine.Game) (all standings) {
	for n := range g.Rules().Snakes {
		s := g.Snake(n)
		// A snake that will come back is still in the game.
		if g.Rules().Match == engine.Feast && !g.Over() {
			s.Cause = engine.Playing
		}
		all[n] = standing{s.Cause, s.Score}
	}
	return all
}

// Setup returns what the game began from. Its map's slices must not be changed.
func (r *Replay) Setup() engine.Setup { return r.setup }

// Meta returns the game's description.
func (r *Replay) Meta() Meta {
	meta := r.meta
	meta.Players = slices.Clone(meta.Players)
	return meta
}

// Steps returns how many steps the replay holds.
func (r *Replay) Steps() int { return r.steps }

// Score returns the score that the replay claims for snake n after its last
// step. Only [Replay.Verify] shows that it was earned.
func (r *Replay) Score(n int) int { return r.standings[n].score }

// Ended reports whether the game is over. If not, it can be given to [Resume].
func (r *Replay) Ended() bool { return !r.anySnake(engine.Playing) }

func (r *Replay) anySnake(cause engine.Cause) bool {
	snakes := r.standings[:r.setup.Rules.Snakes]
	return slices.ContainsFunc(snakes, func(s standing) bool { return s.cause == cause })
}

// Verify plays the replay and returns its last position. It refuses, with
// [ErrDamaged], one whose game does not go as the replay says. The work is
// bounded by [engine.MaxSteps], which takes a few seconds, or with many
// twists several times as long.
func (r *Replay) Verify() (*engine.Game, error) { return r.verify(noProgress) }

func (r *Replay) verify(progress Progress) (*engine.Game, error) {
	p, err := r.start()
	if err != nil {
		return nil, err
	}
	if err := p.finish(progress); err != nil {
		return nil, err
	}
	return p.game, nil
}

// playhead is a game together with its place in a replay's turns.
type playhead struct {
	replay *Replay
	game   *engine.Game
	turns  turnReader
}

func (r *Replay) start() (playhead, error) {
	game, err := engine.New(r.setup)
	if err != nil {
		return playhead{}, damaged(err)
	}
	p := playhead{r, game, readTurns(r.turns)}
	p.quitAtEnd()
	return p, nil
}

func (p *playhead) done() bool { return p.game.Tick() >= p.replay.steps || p.game.Over() }

func (p *playhead) step() []engine.Event {
	events := p.game.Step(p.turns.take(p.game.Tick()))
	p.quitAtEnd()
	return events
}

// quitAtEnd plays the one move that is not a turn.
func (p *playhead) quitAtEnd() {
	if p.game.Tick() == p.replay.steps && p.replay.anySnake(engine.Quit) {
		p.game.Quit()
	}
}

func (p *playhead) advanceTo(tick int) {
	for p.game.Tick() < tick && !p.done() {
		p.step()
	}
}

// finish plays to the end and holds the replay to its claims.
func (p *playhead) finish(progress Progress) error {
	r := p.replay
	if err := p.advanceWithProgress(r.steps, progress); err != nil {
		return err
	}
	if tick := p.game.Tick(); tick < r.steps {
		return damaged(fmt.Errorf("its game ends at step %d of %d", tick, r.steps))
	}
	for n, got := range standingsOf(p.game) {
		if claimed := r.standings[n]; got != claimed {
			return damaged(fmt.Errorf("it claims %d points (%v) for snake %d, but its turns give %d (%v)",
				claimed.score, claimed.cause, n+1, got.score, got.cause))
		}
	}
	return nil
}
