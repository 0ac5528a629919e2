// Package rng gives the bots seeded random numbers.
package rng

import "math/rand/v2"

// stream is the second half of the generator's seed: "snakebot". It differs
// from the food's, so a bot given the game's own seed learns nothing.
const stream = 0x736e616b65626f74

// RNG is a seeded source of small numbers.
type RNG struct{ pcg rand.PCG }

// New returns a generator whose numbers follow from seed.
func New(seed uint64) RNG { return RNG{*rand.NewPCG(seed, stream)} }

// Below returns a number from 0 to n-1. The range reduction is our own, so
// that no release of Go can change a bot's moves.
func (r *RNG) Below(n int) int { return int(r.pcg.Uint64() >> 32 * uint64(n) >> 32) }

// OneIn reports true once in n calls, on average.
func (r *RNG) OneIn(n int) bool { return r.Below(n) == 0 }
