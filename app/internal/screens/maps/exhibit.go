package maps

import (
	"errors"
	"strings"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// exhibit is a map on show, of either kind.
type exhibit struct {
	engine.Map
	id   maps.ID
	card route.MapCard
}

func ownExhibit(own storage.OwnMap) exhibit {
	return exhibit{own.Map, own.Content, route.MapCard{Own: own.ID}}
}

// builtInExhibit makes a map at a size, or at the smallest that fits it.
func builtInExhibit(name maps.Name, size engine.Size) (exhibit, error) {
	m, err := maps.Generate(name, size, 1)
	if small, ok := errors.AsType[*maps.TooSmallError](err); ok {
		m, err = maps.Generate(name, small.Smallest, 1)
	}
	return exhibit{m, maps.ID(name), route.MapCard{BuiltIn: name}}, err
}

func (e exhibit) builtIn() bool { return e.card.BuiltIn != "" }

func (e exhibit) title() string {
	if e.builtIn() {
		return ui.Capital(e.Name)
	}
	return e.Name
}

func (e exhibit) features() string {
	phrases := []string{ui.SizeName(e.Size).String()}
	if len(e.Portals) > 0 {
		phrases = append(phrases, ui.Count(len(e.Portals), "portal"))
	}
	if len(e.Starts) > 1 {
		phrases = append(phrases, ui.Count(len(e.Starts), "start"))
	}
	if len(e.Tiers) > 0 {
		phrases = append(phrases, "walls arrive")
	}
	return msg.TODO(strings.Join(phrases, msg.Separator)).String()
}

// category spares [storage.CategoryOf] the work of identifying a large map.
func (e exhibit) category(rules engine.Rules) storage.Category {
	category := storage.CategoryOf(engine.Setup{Rules: rules, Map: engine.Map{Size: e.Size}}, replay.Meta{})
	category.Map = e.id
	return category
}
