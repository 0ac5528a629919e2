package shell

import (
	"errors"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/roomsession"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/share"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
)

// firstRoute returns the screen that the flags ask for.
func firstRoute(request launch.Request, options ui.Options, catalog *mapcatalog.Catalog) (route.Route, error) {
	if err := request.CheckSolo(); err != nil {
		return nil, err
	}
	if request.Map != nil {
		catalog.Add(*request.Map)
	}
	if request.ChoosesEdges() {
		catalog.KeepChosenEdges()
	}
	setup, err := catalog.Setup(options.Options().Solo)
	_, twistRefused := errors.AsType[*engine.TwistError](err)
	switch {
	case err != nil && request.ChoosesBoard(), twistRefused && request.ChoosesTwists():
		return nil, launch.UsageError{Cause: err}
	case err != nil && request.Play:
		return route.Setup, nil // which says what is wrong with the saved choice
	case request.Play:
		return route.Solo{Setup: setup}, nil
	case request.Level > 0:
		return route.JourneyLevel{Number: request.Level}, nil
	case request.Resume:
		return route.Continue{}, nil
	case request.Join != "":
		return route.Lobby{Kind: roomsession.Join, Room: request.Join}, nil
	case request.Host:
		return route.Lobby{Kind: roomsession.Hosted}, nil
	case request.Challenge != "" && !fyne.CurrentDevice().IsBrowser():
		return share.Race(request.Challenge)
	case request.Replay != nil:
		return route.Watch{Replay: request.Replay, Path: request.ReplayPath}, nil
	}
	return route.Menu, nil
}
