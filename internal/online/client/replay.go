package client

import (
	"fmt"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/wire"
)

// makeReplay plays the round again from its seed. A round without a step,
// or that the seed does not reproduce, has no replay.
func (s *session) makeReplay(seed uint64) {
	if s.round == nil || !s.round.latest().Over() || s.lobby.Replay != nil {
		return
	}
	final := s.round.latest()
	setup := final.Setup()
	setup.Seed = seed
	// A player who comes back after the round makes the same replay, not a second one.
	id := uuid.NewSHA1(uuid.NameSpaceURL, fmt.Append(nil, s.lobby.Code, " ", s.round.id, seed))
	meta := replay.Meta{ID: id, StartedUnix: s.round.began.Unix(), Kind: replay.Versus}
	for snake := range setup.Rules.Snakes {
		owner, _ := s.lobby.Owner(snake)
		meta.Players = append(meta.Players, owner.Name)
	}
	recorder, err := replay.Record(setup, meta)
	if err != nil {
		return
	}
	err = s.round.history.Each(func(step wire.Step) error {
		if step.Quit {
			recorder.Quit()
		} else {
			recorder.Step(step.Turns)
		}
		return nil
	})
	if err == nil && final.Tick() > 0 && recorder.Game().Hash() == final.Hash() {
		s.lobby.Replay = recorder.Replay()
		s.publish()
	}
}
