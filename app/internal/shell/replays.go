package shell

import (
	"context"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play/level"
	"github.com/snake/snake/app/internal/screens/play/solo"
	"github.com/snake/snake/app/internal/screens/play/watch"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/progress"
)

// quickSteps is the longest replay that is played through on the UI thread,
// which takes about a frame in a browser.
const quickSteps = 50_000

// playThrough calls open, which plays all of a replay, and gives the result to
// then. A long one is played as work that the player can cancel.
func playThrough[T any](host ui.Host, r *replay.Replay, open func(*replay.Replay, replay.Progress) (T, error), then func(T, error)) {
	if r.Steps() <= quickSteps {
		then(open(r, func(int, int) error { return nil }))
		return
	}
	host.Work(ui.Work{Title: msg.ShellOpeningLongGame(), Run: func(ctx context.Context, report func(float64)) func() {
		opened, err := open(r, progress.NewMeter(ctx, report).Advance)
		return func() { then(opened, err) }
	}})
}

func (s *screens) watch(to route.Watch, done built) {
	playThrough(s.host, to.Replay, replay.NewPlayerWithProgress, func(player *replay.Player, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(watch.New(s.host, s.profile, to, player), nil)
	})
}

func (s *screens) solo(to route.Solo, done built) {
	if setup, ok := to.Setup.Map.LevelSetup(); ok {
		to.Setup = setup
	}
	if to.Setup.IsLevel() {
		s.level(route.Level{Setup: to.Setup, TestPlay: to.Kind == replay.TestPlay, Ghost: to.Ghost, GhostName: to.GhostName}, done)
		return
	}
	s.withGhost(to.Ghost, done, func(ghost *replay.Player) (ui.Screen, error) { return solo.New(s.host, s.profile, to, ghost) })
}

func (s *screens) level(to route.Level, done built) {
	s.withGhost(to.Ghost, done, func(ghost *replay.Player) (ui.Screen, error) { return level.New(s.host, s.profile, to, ghost) })
}

// withGhost builds a screen once the replay that it races, if any, has been played through.
func (s *screens) withGhost(raced *replay.Replay, done built, build func(ghost *replay.Player) (ui.Screen, error)) {
	if raced == nil {
		done(build(nil))
		return
	}
	playThrough(s.host, raced, replay.NewPlayerWithProgress, func(ghost *replay.Player, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(build(ghost))
	})
}

func (s *screens) continued(done built) {
	saved := s.profile.Saved()
	if saved == nil {
		done(nil, msg.Error(msg.ShellNoSavedGame()))
		return
	}
	playThrough(s.host, saved, replay.ResumeWithProgress, func(recorder *replay.Recorder, err error) {
		if err != nil {
			s.profile.AbandonSaved() // which sets it aside
			done(nil, err)
			return
		}
		done(solo.Continue(s.host, s.profile, recorder), nil)
	})
}
