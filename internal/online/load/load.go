// Package load measures a server by filling its rooms with cheap players.
package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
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
	// Twisted is the percentage of the rooms that add a twist, each the next one.
	Twisted int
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
	case c.Twisted < 0 || c.Twisted > 100:
		return fmt.Errorf("%d%% of the rooms cannot have twists: choose from 0 to 100", c.Twisted)
	case c.Duration <= 0:
		return fmt.Errorf("a duration of %v is not allowed: choose one above 0, such as 60s", c.Duration)
	}
	_, err := client.ParseServer(c.Server)
	return err
}

// rulesOf returns the rules of room n. Those with twists are spread evenly.
func (c Config) rulesOf(n int) wire.Rules {
	rules := wire.DefaultRules()
	if twisted := n * c.Twisted / 100; twisted < (n+1)*c.Twisted/100 {
		twists := slices.DeleteFunc(engine.AllTwists(), engine.Twist.Solo)
		rules.Twists = engine.TwistsOf(twists[twisted%len(twists)])
	}
	return rules
}

// Run fills the rooms one after another, plays, and leaves. A player who cannot
// get in is an error, and so is a run in which no step arrived. A player who is
// thrown out later is a disconnect.
func Run(ctx context.Context, config Config) (Report, error) {
	if err := config.Validate(); err != nil {
		return Report{}, err
	}
	config.Server, _ = client.ParseServer(config.Server) // Validate has accepted it.
	r := &run{config: config, epoch: time.Now()}
	rooms := (config.Players + engine.MaxSnakes - 1) / engine.MaxSnakes
	err := r.measure(ctx, rooms)
	// A player counts the steps that are still overdue as it leaves.
	r.leave()
	if err != nil {
		return Report{}, err
	}
	report := r.totals.report(config, rooms)
	if report.Frames == 0 {
		return Report{}, fmt.Errorf("nothing was measured: no step arrived in %v, and %d of %d players were cut off (a round's first step is due after %v)",
			config.Duration, report.Disconnects, config.Players, wire.CountFrom*wire.CountStep)
	}
	return report, nil
}

type run struct {
	config  Config
	epoch   time.Time
	totals  totals
	players []*player
	readers sync.WaitGroup
}

func (r *run) now() time.Duration { return time.Since(r.epoch) }

func (r *run) measure(ctx context.Context, rooms int) error {
	for n := range rooms {
		// The players are spread evenly, so that nobody is left alone.
		if err := r.fillRoom(ctx, (r.config.Players+n)/rooms, r.config.rulesOf(n)); err != nil {
			return errors.Join(ctx.Err(), fmt.Errorf("player %d could not join: %w", len(r.players)+1, err))
		}
	}
	began := r.now()
	r.totals.period.Store(&period{began, began + r.config.Duration})
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(r.config.Duration):
		return nil
	}
}

func (r *run) fillRoom(ctx context.Context, size int, rules wire.Rules) error {
	ctx, cancel := context.WithTimeout(ctx, setUpTime)
	defer cancel()
	var roommates []*player
	// Those who got in must read even if the rest do not, to see their Leave through.
	defer func() {
		for _, p := range roommates {
			r.readers.Go(p.play)
		}
	}()
	for range size {
		p, err := r.connect(ctx, roommates, rules)
		if err != nil {
			return err
		}
		roommates, r.players = append(roommates, p), append(r.players, p)
	}
	roommates[0].driver = &driver{players: roommates, run: r}
	return nil
}

// leave waits for the server to hang up on each player, which it does once it
// has read their Leave. Hanging up first would reset the connection, and the
// server would keep the seat as for a player who dropped out.
func (r *run) leave() {
	defer time.AfterFunc(wire.Silence, func() {
		for _, p := range r.players {
			p.conn.Close()
		}
	}).Stop()
	for _, p := range r.players {
		r.readers.Go(func() { p.send(&wire.Leave{}) })
	}
	r.readers.Wait()
}
