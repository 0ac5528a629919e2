package limit

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// generationSize bounds a Rate, which remembers two generations of addresses.
const generationSize = 1 << 14

// Rate lets each address do something so many times in a period. It is safe
// for concurrent use. A nil Rate allows everything.
type Rate struct {
	refill rate.Limit
	burst  int

	mu sync.Mutex
	// Dropping a whole generation forgets the addresses that have been quiet
	// longest, without a sweep or a list.
	young, old map[netip.Addr]*rate.Limiter
}

// NewRate allows times at once, and as many again over each period. If times
// is 0 it returns nil, which is no limit.
func NewRate(times int, period time.Duration) *Rate {
	if times <= 0 {
		return nil
	}
	return &Rate{refill: rate.Limit(float64(times) / period.Seconds()), burst: times}
}

// Allow uses up one of the address's allowance, or reports false if none is left.
func (r *Rate) Allow(address netip.Addr) bool { return r == nil || r.bucket(address).Allow() }

// Spent reports whether Allow would refuse, and uses nothing up.
func (r *Rate) Spent(address netip.Addr) bool { return r != nil && r.bucket(address).Tokens() < 1 }

func (r *Rate) bucket(address netip.Addr) *rate.Limiter {
	r.mu.Lock()
	defer r.mu.Unlock()
	if bucket := r.young[address]; bucket != nil {
		return bucket
	}
	bucket := r.old[address]
	if bucket == nil {
		bucket = rate.NewLimiter(r.refill, r.burst)
	}
	if r.young == nil || len(r.young) >= generationSize {
		r.old, r.young = r.young, map[netip.Addr]*rate.Limiter{}
	}
	r.young[address] = bucket
	return bucket
}
