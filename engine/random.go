package engine

import (
	"math/bits"
	"math/rand/v2"
)

// foodStream is the second half of the generator's seed: "snakefoo".
const foodStream = 0x736e616b65666f6f

// random draws the food. It does its own range reduction because the standard
// library's differs between 32-bit and 64-bit platforms.
type random struct{ pcg rand.PCG }

func newRandom(seed uint64) random { return random{*rand.NewPCG(seed, foodStream)} }

// below returns a number from 0 to n-1, each equally likely. It scales a draw
// into the range, and rejects the few draws that would favour some results.
func (r *random) below(n int) int {
	bound := uint64(n)
	for {
		result, fraction := bits.Mul64(r.pcg.Uint64(), bound)
		if fraction >= bound || fraction >= -bound%bound {
			return int(result)
		}
	}
}
