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

// closeDelay leaves a refused client time to read why, and hang up first. A
// browser drops the messages that it has not read when a socket closes.
const closeDelay = time.Second

// connection is the server's end of a socket. Any goroutine may send to it or close it.
type connection struct {
	hub     *Hub
	address netip.Addr
	// versions are those that both sides know.
	versions wire.Versions
	// socket is read from, and output is written to.
	socket *websocket.Conn
	output output
	hangUp context.CancelFunc
	// closing is set once nothing more is to be sent or handled.
	closing atomic.Bool
	// place is nil until the client is let in. Quick match may change it later.
	place atomic.Pointer[place]
	// buffer belongs to the goroutine that reads.
	buffer bytes.Buffer
}

type place struct {
	room   *room
	member *member
}

// send never waits: it hangs up on a client that is too far behind.
func (c *connection) send(f frame) {
	// A step and a pong can both find the queue full, and the client counts once.
	if !c.closing.Load() && !c.queue(f) && !c.closing.Swap(true) {
		c.dropSlowClient()
	}
}

// queue reports whether the output had room.
func (c *connection) queue(f frame) bool {
	if !c.output.put(f.bytes) {
		return false
	}
	c.hub.count.messagesSent.Add(1)
	c.hub.count.bytesSent.Add(int64(f.payload))
	return true
}

func (c *connection) dropSlowClient() {
	c.hub.count.slowClients.Add(1)
	c.hangUp()
}

// refuse tells the client why not, and closes the connection unless it is only Denied.
func (c *connection) refuse(why *wire.Refusal) {
	c.hub.refused(c.address, why)
	if why.Reason == wire.Denied {
		c.send(frameOf(why.For(c.versions)))
		return
	}
	c.closeWith(why)
}

func (c *connection) closeWith(why *wire.Refusal) {
	switch {
	case c.closing.Swap(true):
	case c.queue(frameOf(why.For(c.versions))):
		time.AfterFunc(closeDelay, c.hangUp)
	default:
		c.dropSlowClient()
	}
}

// read returns the next message, valid until the next call. It refuses one
// that is too large as soon as it passes the limit.
func (c *connection) read() ([]byte, error) {
	_, message, err := c.socket.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	c.buffer.Reset()
	most := int64(c.hub.config.Limits.MessageBytes)
	size, err := c.buffer.ReadFrom(io.LimitReader(message, most+1))
	if size > most {
		c.refuse(wire.Refuse(wire.MessageTooLarge))
		_, err = io.Copy(io.Discard, message)
	}
	return c.buffer.Bytes(), err
}
