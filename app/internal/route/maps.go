package route

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/storage"
)

// Maps lists the built-in maps and the player's own.
type Maps struct{}

// Name implements [Route].
func (Maps) Name() string { return "maps" }

// MapCard shows one map: a built-in one if BuiltIn is set, and otherwise Own.
type MapCard struct {
	BuiltIn maps.Name
	Own     storage.MapID
}

// Name implements [Route].
func (MapCard) Name() string { return "map" }

// Editor draws a map.
type Editor struct {
	// From is what the drawing starts as.
	From engine.Map
	// Of is the own map that saving replaces. If it is zero, saving adds one.
	Of storage.MapID
	// Resume opens the unsaved work instead.
	Resume bool
}

// Name implements [Route].
func (Editor) Name() string { return "editor" }
