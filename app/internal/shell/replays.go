package shell

import (
	"errors"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play"
	"github.com/snake/snake/engine/replay"
)

// quickSteps is the longest replay that is played through on the UI thread,
// which takes less than a frame.
const quickSteps = 200_000

// playThrough calls open, which plays all of a replay, and gives the result to
// then. A long one is played in the background, and dropped if the player has
// moved on meanwhile.
func playThrough[T any](s *shell, r *replay.Replay, open func(*replay.Replay) (T, error), then func(T, error)) {
	if r.Steps() <= quickSteps {
		then(open(r))
		return
	}
	s.Toast("Opening a long game…")
	asker := s.top()
	s.inBackground(func() func() {
		opened, err := open(r)
		return func() {
			if s.top() == asker {
				then(opened, err)
			}
		}
	})
}

func (s *shell) buildWatch(to route.Watch, done built) {
	playThrough(s, to.Replay, replay.NewPlayer, func(player *replay.Player, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(play.NewWatch(s, s.data, to, player), nil)
	})
}

func (s *shell) buildSolo(to route.Solo, done built) {
	if to.Ghost == nil {
		done(play.NewSolo(s, s.data, to, nil))
		return
	}
	playThrough(s, to.Ghost, replay.NewPlayer, func(ghost *replay.Player, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(play.NewSolo(s, s.data, to, ghost))
	})
}

func (s *shell) buildContinued(done built) {
	saved := s.data.Saved()
	if saved == nil {
		done(nil, errors.New("there is no saved game"))
		return
	}
	playThrough(s, saved, replay.Resume, func(recorder *replay.Recorder, err error) {
		if err != nil {
			s.data.AbandonSaved() // which sets it aside
			done(nil, err)
			return
		}
		done(play.NewContinued(s, s.data, recorder), nil)
	})
}
