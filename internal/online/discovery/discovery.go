// Package discovery announces a hosted game on the local network, and finds
// those that others announce.
package discovery

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

const (
	// MaxGames is the longest that a list gets, however many games are announced.
	MaxGames = 8

	// The first search is short, so that the list fills at once. mDNS asks for a
	// second between later ones.
	firstSearch = 300 * time.Millisecond
	laterSearch = time.Second
	// A game stays listed through this many searches that miss it, since Wi-Fi drops packets.
	missesAllowed = 2
)

// Game is a room that somebody hosts.
type Game struct {
	// Name is the host's, and is fit to show on one line.
	Name    string
	Address netip.AddrPort
	Code    wire.Code
}

// URL returns the room's link.
func (g Game) URL() string { return g.Code.Link("http://" + g.Address.String()) }

// Network carries announcements.
type Network interface {
	// Announce makes a game known until stop is called.
	Announce(Game) (stop func(), err error)
	// Search returns the games that answer within the given time.
	Search(ctx context.Context, wait time.Duration) ([]Game, error)
}

// Watch searches until ctx is done. It reports what the first search found, and
// then each change, at most once a second. A game keeps its place in the list.
// The error is that of the latest search.
func Watch(ctx context.Context, network Network, report func([]Game, error)) {
	var (
		known  list
		games  []Game
		failed bool
	)
	for wait := firstSearch; ; wait = laterSearch {
		over := time.After(wait)
		found, err := network.Search(ctx, wait)
		if ctx.Err() != nil {
			return
		}
		if now := known.update(found); wait == firstSearch || !slices.Equal(now, games) || failed != (err != nil) {
			games, failed = now, err != nil
			report(games, err)
		}
		select {
		case <-over: // a search that fails returns early
		case <-ctx.Done():
			return
		}
	}
}

type listed struct {
	Game
	misses int
}

// list has one game for each address.
type list []listed

// update takes the result of a search, and returns the games to show.
func (l *list) update(found []Game) (games []Game) {
	for i := range *l {
		(*l)[i].misses++
	}
	for _, game := range found {
		if at := slices.IndexFunc(*l, func(e listed) bool { return e.Address == game.Address }); at >= 0 {
			(*l)[at] = listed{Game: game}
		} else if len(*l) < MaxGames {
			*l = append(*l, listed{Game: game})
		}
	}
	*l = slices.DeleteFunc(*l, func(e listed) bool { return e.misses > missesAllowed })
	for _, e := range *l {
		games = append(games, e.Game)
	}
	return games
}
