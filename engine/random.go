package engine

import (
	"math/bits"
	"math/rand/v2"
)

// foodStream is the second half of the generator's seed: "snakefoo".
const foodStream = 0x736e616b65666f6f

// rng draws the food. It reduces a draw to a range by itself, because every
// replay depends on exactly how: [rand.Rand] treats powers of two differently.
type rng struct{ pcg rand.PCG }

func newRNG(seed uint64) rng { return rng{*rand.NewPCG(seed, foodStream)} }

// below returns a number from 0 to n-1, each equally likely. It scales a draw
// into the range, and rejects the few draws that would favour some results.
func (r *rng) below(n int) int {
	bound := uint64(n)
	for {
		result, fraction := bits.Mul64(r.pcg.Uint64(), bound)
		if fraction >= bound || fraction >= -bound%bound {
			return int(result)
		}
	}
}
