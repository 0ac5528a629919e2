package app

import (
	"math/rand/v2"
	"strconv"
)

// pinnedSeeds is a number that the linker sets in the builds that tests play,
// so that ranked games have the same food in every run. A flag for this would
// let players choose their food and still be ranked.
var pinnedSeeds string

func seeds() rand.Source {
	if pin, err := strconv.ParseUint(pinnedSeeds, 10, 64); err == nil {
		return rand.NewPCG(pin, 0)
	}
	return rand.NewPCG(rand.Uint64(), rand.Uint64())
}
