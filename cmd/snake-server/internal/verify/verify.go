// Package verify decides what a submitted replay has earned.
package verify

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/snake/snake/cmd/snake-server/internal/store"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/scoring"
)

// queueTimeout is how long a replay waits for its turn before it is sent away.
const queueTimeout = 2 * time.Second

// Verifier replays games within a budget of work. It is safe for concurrent use.
type Verifier struct {
	maxSteps int
	slots    chan struct{}
}

// New returns a verifier of games up to maxSteps long, so many at once.
func New(maxSteps, atOnce int) *Verifier { return &Verifier{maxSteps, make(chan struct{}, atOnce)} }

// Check plays a replay's file. Its errors are all [*leaderboard.Error].
func (v *Verifier) Check(ctx context.Context, file []byte, today daily.Date) (store.Game, error) {
	ctx, cancel := context.WithTimeout(ctx, queueTimeout)
	defer cancel()
	select {
	case v.slots <- struct{}{}:
		defer func() { <-v.slots }()
	case <-ctx.Done():
		return store.Game{}, refuse(leaderboard.Unavailable, "The server is busy checking other games.")
	}
	claim, err := replay.Decode(file)
	if err != nil {
		return store.Game{}, unreadable(err)
	}
	if claim.Steps() > v.maxSteps {
		return store.Game{}, refuse(leaderboard.TooLarge, "This game has %d steps, and the server checks at most %d.", claim.Steps(), v.maxSteps)
	}
	if err := eligible(claim, today); err != nil {
		return store.Game{}, err
	}
	game, err := play(claim)
	if err != nil {
		return store.Game{}, unreadable(err)
	}
	return game, nil
}

func eligible(claim *replay.Replay, today daily.Date) error {
	setup, meta := claim.Setup(), claim.Meta()
	challenge := daily.ChallengeOf(meta.Date, setup.Rules)
	switch exclusion := scoring.ExclusionOf(claim); {
	case exclusion == scoring.UnrankedKind:
		return refuse(leaderboard.NotRankable, "Only ordinary and daily games are ranked, not %v games.", meta.Kind)
	case exclusion == scoring.NotSolo, setup.Rules.Teams != engine.NoTeams:
		return refuse(leaderboard.NotRankable, "Only solo games are ranked.")
	case exclusion == scoring.UnrankedRules:
		return refuse(leaderboard.NotRankable, "Zen games and Feasts are not ranked, since no crash ends them.")
	case !claim.Ended():
		return refuse(leaderboard.NotRankable, "This game has not ended yet.")
	case exclusion == scoring.NoPoints:
		return refuse(leaderboard.NotRankable, "A game needs at least one point to be ranked.")
	case exclusion != scoring.NotExcluded:
		return refuse(leaderboard.NotRankable, "Games like this one are not ranked.")
	case meta.Kind == replay.Ranked:
		return nil
	case meta.Date.Compare(today) > 0:
		return refuse(leaderboard.NotRankable, "The challenge of %v has not begun. Is this device's clock right?", meta.Date)
	case meta.Date.IsZero(), setup.Seed != challenge.Setup().Seed, leaderboard.CategoryOf(setup, meta) != leaderboard.ChallengeCategory(challenge):
		return refuse(leaderboard.NotRankable, "This game is not the daily challenge of its date.")
	}
	return nil
}

func unreadable(err error) error {
	switch {
	case errors.Is(err, replay.ErrNewer):
		return refuse(leaderboard.ServerOutdated, "The server needs an update before it can check this game.")
	case errors.Is(err, replay.ErrTooLarge):
		return refuse(leaderboard.TooLarge, "The game was refused: %v.", err)
	default:
		return refuse(leaderboard.BadReplay, "The game was refused: %v.", err)
	}
}

func refuse(code leaderboard.Code, format string, args ...any) error {
	return &leaderboard.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
