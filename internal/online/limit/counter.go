package limit

import (
	"net/netip"
	"sync"
)

// Counter caps how many of something each address holds at once. It remembers
// only addresses that hold some, and is safe for concurrent use. A nil Counter
// allows everything.
type Counter struct {
	most int

	mu   sync.Mutex
	held map[netip.Addr]int
}

// NewCounter allows each address so many. If most is 0 it returns nil, which
// is no limit.
func NewCounter(most int) *Counter {
	if most <= 0 {
		return nil
	}
	return &Counter{most: most, held: map[netip.Addr]int{}}
}

// Acquire takes one for the address, or reports false if it has its share.
func (c *Counter) Acquire(address netip.Addr) bool {
	if c == nil {
		return true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[address] >= c.most {
		return false
	}
	c.held[address]++
	return true
}

// Release gives back what Acquire took.
func (c *Counter) Release(address netip.Addr) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[address]--; c.held[address] <= 0 {
		delete(c.held, address)
	}
}
