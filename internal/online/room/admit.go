package room

import (
	"slices"

	"github.com/snake/snake/internal/online/wire"
)

// admit puts a peer in the room that its hello asks for.
func (h *Hub) admit(p *peer, hello *wire.Hello) *wire.Refusal {
	switch hello.Intent {
	case wire.Create:
		return h.admitToNew(p, hello, false)
	case wire.Quick:
		return h.admitToAny(p, hello)
	default:
		return h.admitByCode(p, hello)
	}
}

func (h *Hub) admitToNew(p *peer, hello *wire.Hello, public bool) *wire.Refusal {
	r, refused := h.open(p.address, hello.Rules, hello.Rivals, public)
	if refused != nil {
		return refused
	}
	refused = shuttingDown
	r.locked(func() { refused = r.join(p, hello) })
	return refused
}

// admitToAny fills the oldest public room first.
func (h *Hub) admitToAny(p *peer, hello *wire.Hello) *wire.Refusal {
	// Two who ask at once must not each be given a room of their own.
	h.matching.Lock()
	defer h.matching.Unlock()
	rooms := slices.DeleteFunc(h.allRooms(), func(r *room) bool { return !r.public })
	slices.SortFunc(rooms, func(a, b *room) int { return a.epoch.Compare(b.epoch) })
	for _, r := range rooms {
		joined := false
		r.locked(func() { joined = !r.state.InMatch() && r.hasSeat() && r.join(p, hello) == nil })
		if joined {
			return nil
		}
	}
	hello.Rules, hello.Rivals = wire.DefaultRules(), wire.DefaultRivals
	return h.admitToNew(p, hello, true)
}

func (h *Hub) admitByCode(p *peer, hello *wire.Hello) *wire.Refusal {
	h.mu.Lock()
	r := h.rooms[hello.Code]
	// Once the guesses are spent, a right code must look the same as a wrong one.
	spent := h.guesses.Spent(p.address)
	if r == nil {
		h.guesses.Allow(p.address)
	}
	h.mu.Unlock()

	refused := noSuchRoom
	if spent {
		refused = tooManyGuesses
	}
	if r != nil {
		r.locked(func() {
			if r.rejoin(p, hello.Token) {
				refused = nil
			} else if !spent {
				refused = r.join(p, hello)
			}
		})
	}
	return refused
}
