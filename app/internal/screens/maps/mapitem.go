package maps

import (
	"errors"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// mapItem is a map on show, built in or the player's own, as Play would start it.
type mapItem struct {
	entry mapcatalog.Entry
	board engine.Map
	// choice is the player's last one, on this map.
	choice storage.Choice
	// rules are those of the choice, as they hold on this map.
	rules engine.Rules
}

func (s *services) ownItem(own storage.OwnMap) mapItem {
	entry, choice := mapcatalog.OwnEntry(own), s.store.Options().Solo
	return mapItem{entry, own.Map, entry.Into(choice), s.catalog.RulesOn(entry, choice.Rules)}
}

// builtInItem makes a map at the player's size, or at the smallest that fits it.
func (s *services) builtInItem(name maps.Name) (mapItem, error) {
	entry, choice := mapcatalog.BuiltInEntry(name), s.store.Options().Solo
	board, err := maps.Generate(name, choice.Size, 1)
	if small, ok := errors.AsType[*maps.TooSmallError](err); ok {
		choice.Size = small.Smallest
		board, err = maps.Generate(name, choice.Size, 1)
	}
	return mapItem{entry, board, entry.Into(choice), s.catalog.RulesOn(entry, choice.Rules)}, err
}

func (m mapItem) card() route.MapCard {
	name, _ := m.entry.Content.BuiltIn()
	return route.MapCard{BuiltIn: name, Own: m.entry.Own}
}

func (m mapItem) features() msg.Text {
	phrases := []msg.Text{describe.Size(m.board.Size)}
	if count := len(m.board.Portals); count > 0 {
		phrases = append(phrases, msg.MapsPortals(count))
	}
	if count := len(m.board.Starts); count > 1 {
		phrases = append(phrases, msg.MapsStarts(count))
	}
	if len(m.board.Tiers) > 0 {
		phrases = append(phrases, msg.MapsWallsArrive())
	}
	return msg.Join(phrases...)
}

// category spares [storage.CategoryOf] the work of identifying a large map.
func (m mapItem) category() storage.Category {
	category := storage.CategoryOf(engine.Setup{Rules: m.rules, Map: engine.Map{Size: m.board.Size}}, replay.Meta{})
	category.Map = m.entry.Content
	return category
}
