// Package load measures a server by filling its rooms with cheap players.
package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/client"
)

// The limits on a run.
const (
	MinPlayers = 2
	MaxPlayers = 20_000
)

// setUpTime bounds the filling of one room.
const setUpTime = 10 * time.Second

// Config describes a run. Rooms have eight players and the default rules.
type Config struct {
	// Server is an address as typed.
	Server  string
	Players int
	// Duration is the time measured, which begins once every room is full.
	Duration time.Duration
	// HTTP makes the connections. It may be nil.
	HTTP *http.Client
}

// Validate names the first setting that is out of range.
func (c Config) Validate() error {
	switch {
	case c.Players < MinPlayers || c.Players > MaxPlayers:
		return fmt.Errorf("%d players are not allowed: choose from %d to %d", c.Players, MinPlayers, MaxPlayers)
	case c.Duration <= 0:
		return fmt.Errorf("a duration of %v is not allowed: choose one above 0, such as 60s", c.Duration)
	}
	_, err := client.ParseServer(c.Server)
	return err
}

// Run fills the rooms one after another, plays, and leaves. A player who cannot
// get in is an error, and one who is thrown out later is a disconnect.
func Run(ctx context.Context, config Config) (Report, error) {
	if err := config.Validate(); err != nil {
		return Report{}, err
	}
	config.Server, _ = client.ParseServer(config.Server) // Validate has accepted it.
	r := &run{config: config, epoch: time.Now()}
	defer r.leave()

	rooms := (config.Players + engine.MaxSnakes - 1) / engine.MaxSnakes
	for n := range rooms {
		// The players are spread evenly, so that nobody is left alone.
		if err := r.fillRoom(ctx, (config.Players+n)/rooms); err != nil {
			return Report{}, errors.Join(ctx.Err(), fmt.Errorf("player %d could not join: %w", len(r.players)+1, err))
		}
	}
	r.tally.open.Store(true)
	select {
	case <-ctx.Done():
		return Report{}, ctx.Err()
	case <-time.After(config.Duration):
	}
	r.tally.open.Store(false)
	return r.tally.report(config, rooms), nil
}

type run struct {
	config  Config
	epoch   time.Time
	tally   tally
	players []*player
	readers sync.WaitGroup
}

func (r *run) fillRoom(ctx context.Context, size int) error {
	ctx, cancel := context.WithTimeout(ctx, setUpTime)
	defer cancel()
	var team []*player
	for range size {
		p, err := r.connect(ctx, team)
		if err != nil {
			return err
		}
		team, r.players = append(team, p), append(r.players, p)
	}
	team[0].pilot = &pilot{team: team, tally: &r.tally}
	for _, p := range team {
		r.readers.Go(p.play)
	}
	return nil
}

func (r *run) leave() {
	var leaving sync.WaitGroup
	for _, p := range r.players {
		leaving.Go(p.leave)
	}
	leaving.Wait()
	r.readers.Wait()
}
