package shell

import (
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
)

// firstRoute returns the screen that the flags ask for.
func (s *shell) firstRoute() (route.Route, error) {
	request := s.config.Request
	if request.Map != nil {
		s.catalog.Add(*request.Map)
	}
	setup, err := s.catalog.Setup(s.data.Options().Solo)
	switch {
	case err != nil && request.ChoosesBoard():
		return nil, launch.UsageError{Cause: err}
	case err != nil && request.Play:
		return route.Setup, nil // which says what is wrong with the saved choice
	case request.Play:
		return route.Solo{Setup: setup}, nil
	case request.Resume:
		return route.Continue{}, nil
	case request.Join != "":
		return route.Lobby{Kind: roomsession.Join, Room: request.Join}, nil
	case request.Replay != nil:
		return route.Watch{Replay: request.Replay, Path: request.ReplayPath}, nil
	}
	return route.Menu, nil
}

// startAt puts the main menu under the first screen, without showing it.
func (s *shell) startAt(first route.Route) {
	menu, _ := s.buildPage(route.Menu) // which cannot fail
	s.stack = []page{{route.Menu, menu}}
	if first != route.Route(route.Menu) {
		s.push(first, 1)
	}
	if len(s.stack) == 1 {
		s.reveal()
	}
	for _, warning := range s.config.Request.Warnings {
		s.Log().Warn("map", "warning", warning.String())
		s.warn(warning.String())
	}
}
