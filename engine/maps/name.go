// Package maps builds the ten built-in maps for any size of board, finds fair
// starts on any map, and tells maps apart by their content.
//
// Its results are the same on every platform. What [Generate] returns for a
// released name never changes, since scores are filed under the name.
package maps

import (
	"fmt"
	"slices"
	"strings"
)

// Name names a built-in map.
type Name string

// The built-in maps.
const (
	// Open has no walls.
	Open Name = "open"
	// Progressive starts open and gains four tiers of walls.
	Progressive Name = "progressive"
	// Cage is a central box with gateways.
	Cage Name = "cage"
	// Crossfire is the arms of a cross, with a clear centre.
	Crossfire Name = "crossfire"
	// Pillars is four corner blocks.
	Pillars Name = "pillars"
	// Tunnels is two horizontal dividers.
	Tunnels Name = "tunnels"
	// Whirlpool is two walls that spiral inwards.
	Whirlpool Name = "whirlpool"
	// Labyrinth is a maze of several lanes.
	Labyrinth Name = "labyrinth"
	// Grid is a checkerboard of blocks.
	Grid Name = "grid"
	// Fortress is two rings with staggered gates.
	Fortress Name = "fortress"
)

// Names returns the built-in maps in the order in which a menu lists them.
func Names() []Name {
	return []Name{Open, Progressive, Cage, Crossfire, Pillars, Tunnels, Whirlpool, Labyrinth, Grid, Fortress}
}

// ParseName reads a built-in map's name, in either case.
func ParseName(text string) (Name, error) {
	name := Name(strings.ToLower(text))
	if !slices.Contains(Names(), name) {
		return "", unknownName(text)
	}
	return name, nil
}

func unknownName(text string) error {
	var allowed []string
	for _, name := range Names() {
		allowed = append(allowed, string(name))
	}
	return fmt.Errorf("unknown map %q: choose from %s", text, strings.Join(allowed, ", "))
}
