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
	src := &source{client: c, out: out}
	c.do(func(s *session) { s.attach(src) })
	return src
}

type source struct {
	client *Client
	out    *match.Mailbox

	mu     sync.Mutex
	closed bool
}

func (src *source) Steer(snake int, d engine.Direction) {
	// Only the UI thread writes closed, so it needs no lock to read it.
	if !src.closed {
		src.client.steer(snake, d)
	}
}

func (src *source) Close() {
	src.mu.Lock()
	src.closed = true
	src.mu.Unlock()
	src.out.Flush()
}

func (src *source) send(frame match.Frame) {
	src.mu.Lock()
	defer src.mu.Unlock()
	if !src.closed {
		src.out.Send(frame)
	}
}
