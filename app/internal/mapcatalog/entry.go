package mapcatalog

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Entry is a map that can be chosen.
type Entry struct {
	// Content is what scores are filed under. A map shares it with its
	// copies. It is empty for a map that is still being drawn.
	Content maps.ID
	// Own is zero unless the map is one of the player's.
	Own storage.MapID
	// Map is zero for a built-in map, which is made for each size.
	Map engine.Map
}

// BuiltInEntry returns the entry of a built-in map.
func BuiltInEntry(name maps.Name) Entry { return Entry{Content: maps.ID(name)} }

// OwnEntry returns the entry of one of the player's maps.
func OwnEntry(own storage.OwnMap) Entry { return Entry{own.Content, own.ID, own.Map} }

// BuiltIn reports whether the map comes with the game.
func (e Entry) BuiltIn() bool {
	_, builtIn := e.Content.BuiltIn()
	return builtIn
}

// IsOwn reports whether the map is one of the player's.
func (e Entry) IsOwn() bool { return e.Own != storage.MapID{} }

// Is reports whether two entries are the same map, and not merely alike.
func (e Entry) Is(other Entry) bool { return e.Content == other.Content && e.Own == other.Own }

// Title returns the map's name as it is shown.
func (e Entry) Title() msg.Text {
	if e.BuiltIn() {
		return describe.MapName(string(e.Content))
	}
	return msg.Verbatim(e.Map.Name)
}

// ControlID names a control that stands for the map.
func (e Entry) ControlID() kit.ControlID {
	if e.IsOwn() {
		return kit.ControlID("map." + e.Own.String())
	}
	return kit.ControlID("map." + e.Content)
}

// Into returns a choice with this as its map.
func (e Entry) Into(choice storage.Choice) storage.Choice {
	choice.Map, choice.Own = e.Content, e.Own
	return choice
}
