package apptest

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/snake/snake/internal/online/discovery"
)

// loopback is where a hosted game listens, whatever the flags say.
const loopback = "127.0.0.1:0"

// Nearby is a [discovery.Network] in memory.
type Nearby struct {
	mu       sync.Mutex
	games    []discovery.Game
	err      error
	searches int
}

// Answer sets the result of each search from now on.
func (n *Nearby) Answer(err error, games ...discovery.Game) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.games, n.err = games, err
}

// Searches returns how many there have been.
func (n *Nearby) Searches() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.searches
}

// Search implements [discovery.Network].
func (n *Nearby) Search(context.Context, time.Duration) ([]discovery.Game, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.searches++
	return n.games, n.err
}

// Announce implements [discovery.Network]. A game on loopback has no reason to call it.
func (*Nearby) Announce(discovery.Game) (func(), error) { return nil, errors.ErrUnsupported }
