// Package dice gives the bots chance that is the same on every platform.
package dice

import "math/rand/v2"

// stream is the second half of the generator's seed: "snakebot". It differs
// from the food's, so a bot given the game's own seed learns nothing.
const stream = 0x736e616b65626f74

// Dice is a seeded source of small numbers.
type Dice struct{ pcg rand.PCG }

// New returns dice whose throws follow from seed.
func New(seed uint64) Dice { return Dice{*rand.NewPCG(seed, stream)} }

// Below returns a number from 0 to n-1. The range reduction is our own, so
// that no release of Go can change a bot's moves.
func (d *Dice) Below(n int) int { return int(d.pcg.Uint64() >> 32 * uint64(n) >> 32) }

// OneIn reports true once in n throws, on average.
func (d *Dice) OneIn(n int) bool { return d.Below(n) == 0 }
