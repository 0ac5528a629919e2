package room

import "github.com/snake/snake/internal/online/wire"

// admit puts a connection in the room that its hello asks for.
func (h *Hub) admit(c *connection, hello *wire.Hello) *wire.Refusal {
	if refused := h.checkHello(c, hello); refused != nil {
		return refused
	}
	switch hello.Intent {
	case wire.Create:
		return h.admitToNew(c, hello, false)
	case wire.Quick:
		return h.admitToAny(c, hello)
	default:
		return h.admitByCode(c, hello)
	}
}

func (h *Hub) admitToNew(c *connection, hello *wire.Hello, public bool) *wire.Refusal {
	r, refused := h.open(c.address, hello.Rules, hello.Rivals, public)
	if refused != nil {
		return refused
	}
	refused = wire.Refuse(wire.ServerStopped)
	r.locked(func() { refused = r.join(c, hello) })
	return refused
}

func (h *Hub) admitByCode(c *connection, hello *wire.Hello) *wire.Refusal {
	h.mu.Lock()
	r := h.rooms[hello.Code]
	// Once the guesses are spent, a right code must look the same as a wrong one.
	spent := h.guesses.Spent(c.address)
	if r == nil {
		h.guesses.Allow(c.address)
	}
	h.mu.Unlock()

	refused := wire.Refuse(wire.UnknownCode)
	if spent {
		refused = wire.Refuse(wire.TooManyGuesses)
	}
	if r != nil {
		r.locked(func() {
			if r.board.playableIn(c.versions) && r.rejoin(c, hello.Token) {
				refused = nil
			} else if !spent {
				refused = r.join(c, hello)
			}
		})
	}
	return refused
}
