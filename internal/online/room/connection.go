package room

import (
	"bytes"
	"context"
	"io"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/snake/snake/internal/online/wire"
)

const (
	// backlog is how many messages may wait for a slow client.
	backlog = 256
	// linger leaves a refused client time to read why, and hang up first. A
	// browser drops the messages that it has not read when a socket closes.
	linger = time.Second
)

// peer is one connection. Any goroutine may send to it or dismiss it.
type peer struct {
	hub     *Hub
	address netip.Addr
	socket  *websocket.Conn
	outbox  chan []byte
	hangUp  context.CancelFunc
	// parting is set once nothing more is to be sent or heeded.
	parting atomic.Bool

	// The rest belongs to the goroutine that reads.
	buffer bytes.Buffer
	room   *room
	member *member
}

// send never waits: it hangs up on a client that is too far behind.
func (p *peer) send(data []byte) {
	// A step and a pong can both find the outbox full, and the client counts once.
	if !p.parting.Load() && !p.queue(data) && !p.parting.Swap(true) {
		p.abandon()
	}
}

// queue reports whether the outbox had room.
func (p *peer) queue(data []byte) bool {
	select {
	case p.outbox <- data:
		return true
	default:
		return false
	}
}

func (p *peer) abandon() {
	p.hub.count.slowClients.Add(1)
	p.hangUp()
}

// refuse tells the client why not, and ends the visit unless it is only Denied.
func (p *peer) refuse(why *wire.Refusal) {
	p.hub.refused(p.address, why)
	if why.Reason == wire.Denied {
		p.send(wire.Encode(why))
		return
	}
	p.dismiss(why)
}

func (p *peer) dismiss(why *wire.Refusal) {
	switch {
	case p.parting.Swap(true):
	case p.queue(wire.Encode(why)):
		time.AfterFunc(linger, p.hangUp)
	default:
		p.abandon()
	}
}

func (p *peer) write(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case data := <-p.outbox:
			// Hanging up ends a write. A context for each would cost more than it does.
			if p.socket.Write(context.Background(), websocket.MessageBinary, data) != nil {
				p.hangUp()
				return
			}
			p.hub.count.messagesSent.Add(1)
			p.hub.count.bytesSent.Add(int64(len(data)))
		}
	}
}

// read returns the next message, valid until the next call. It refuses one
// that is too large as soon as it passes the limit.
func (p *peer) read() ([]byte, error) {
	_, message, err := p.socket.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	p.buffer.Reset()
	most := int64(p.hub.config.Limits.MessageBytes)
	size, err := p.buffer.ReadFrom(io.LimitReader(message, most+1))
	if size > most {
		p.refuse(tooLarge)
		_, err = io.Copy(io.Discard, message)
	}
	return p.buffer.Bytes(), err
}
