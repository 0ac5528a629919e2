package room

import "github.com/snake/snake/internal/online/wire"

// checkHello refuses a hello that this hub, or its own sender, cannot follow.
func (h *Hub) checkHello(c *connection, hello *wire.Hello) *wire.Refusal {
	if hello.Version > h.config.Versions.OrNewest().Protocol {
		return wire.Refuse(wire.ServerTooOld)
	}
	if hello.Intent == wire.Create && hello.Rules.Needs() > c.versions.Rules {
		return wire.Refuse(wire.ServerTooOld)
	}
	return nil
}

func (b *board) playableIn(versions wire.Versions) bool { return versions.Rules >= b.rulesVersion }

// turnAway refuses somebody whose game is too old for the room's rules, and
// tells the host, who may then choose others.
func (r *room) turnAway(name string) *wire.Refusal {
	if r.host != nil {
		r.host.notify(wire.Refuse(wire.OthersNeedUpdate, name))
	}
	return wire.Refuse(wire.RoomNeedsUpdate)
}

// checkMembers refuses rules that somebody in the room cannot follow, so that
// nobody is thrown out by a choice of the host's. Both sides are told.
func (r *room) checkMembers(b *board) *wire.Refusal {
	var names []string
	for _, m := range r.people {
		if !b.playableIn(m.versions) {
			names = append(names, m.name)
			m.notify(wire.Refuse(wire.RulesNeedUpdate))
		}
	}
	if names == nil {
		return nil
	}
	return wire.Refuse(wire.OthersNeedUpdate, names...)
}
