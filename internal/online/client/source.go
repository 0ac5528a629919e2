package client

import (
	"sync"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
)

// Watch sends the room's rounds to out, one after another, starting with the
// frame that stands now. Each opens with Counting, unless it was under way.
//
// The source steers only the snake that [Lobby].Me has. Closing it does not
// leave the room. A client feeds one source: the latest. A new match's Lobby
// comes just before its first frame, so may name snakes that the old frame lacks.
func (c *Client) Watch(out *match.Mailbox) match.Source {
	v := &view{client: c, out: out}
	c.do(func(s *session) { s.attach(v) })
	return v
}

type view struct {
	client *Client
	out    *match.Mailbox

	mu     sync.Mutex
	closed bool
}

func (v *view) Steer(snake int, d engine.Direction) {
	// Only the UI thread writes closed, so it needs no lock to read it.
	if !v.closed {
		v.client.steer(snake, d)
	}
}

func (v *view) Close() {
	v.mu.Lock()
	v.closed = true
	v.mu.Unlock()
	v.out.Flush()
}

func (v *view) send(frame match.Frame) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if !v.closed {
		v.out.Send(frame)
	}
}
