package replay

import "github.com/snake/snake/engine"

// Checkpoints spread out as a replay grows, so a player's memory is bounded.
const (
	maxCheckpoints = 64
	minSpacing     = 1024
)

// Player steps and seeks through a replay. It belongs to one goroutine at a time.
type Player struct {
	at          playhead
	spacing     int
	checkpoints []playhead
}

// NewPlayer verifies r, at the cost of [Replay.Verify], and returns a player
// at its start.
func NewPlayer(r *Replay) (*Player, error) { return NewPlayerWithProgress(r, noProgress) }

// NewPlayerWithProgress is [NewPlayer] for a caller that shows progress, or may give up.
func NewPlayerWithProgress(r *Replay, progress Progress) (*Player, error) {
	at, err := r.start()
	if err != nil {
		return nil, err
	}
	p := &Player{at: at, spacing: max(minSpacing, r.steps/maxCheckpoints+1)}
	for tick := 0; tick <= r.steps; tick += p.spacing {
		if err := p.at.advanceWithProgress(tick, progress); err != nil {
			return nil, err
		}
		p.checkpoints = append(p.checkpoints, playhead{r, p.at.game.Clone(), p.at.turns})
	}
	if err := p.at.finish(progress); err != nil {
		return nil, err
	}
	p.Seek(0)
	return p, nil
}

// Game returns the present position, for reading only. Stepping and seeking
// change it in place.
func (p *Player) Game() *engine.Game { return p.at.game }

// Done reports whether the last step has been played.
func (p *Player) Done() bool { return p.at.done() }

// NextTurns returns the turns that the next step will take.
func (p *Player) NextTurns() engine.Turns {
	ahead := p.at.turns
	return ahead.take(p.at.game.Tick())
}

// Step plays one step and returns its events, which are valid until the next
// step or seek. Once the player is done, it does nothing.
func (p *Player) Step() []engine.Event {
	if p.Done() {
		return nil
	}
	return p.at.step()
}

// Seek moves to the position after tick steps, or to the nearer end of the replay.
func (p *Player) Seek(tick int) {
	tick = min(max(tick, 0), p.at.replay.steps)
	nearest := p.checkpoints[tick/p.spacing]
	if now := p.at.game.Tick(); now > tick || now < nearest.game.Tick() {
		p.at.game.CopyFrom(nearest.game)
		p.at.turns = nearest.turns
	}
	p.at.advanceTo(tick)
}
