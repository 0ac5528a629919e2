package client

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

// connection is one attempt at a connection, with a goroutine for each direction.
type connection struct {
	// inbox is closed, after err is set, when the connection has ended.
	inbox  chan received
	err    error
	outbox chan wire.Message
	hangUp context.CancelFunc
}

type received struct {
	message wire.Message
	at      time.Time
}

func dial(server string, config Config, hello wire.Hello) *connection {
	ctx, hangUp := context.WithCancel(context.Background())
	c := &connection{inbox: make(chan received), outbox: make(chan wire.Message, 64), hangUp: hangUp}
	c.send(&hello)
	go func() {
		defer close(c.inbox)
		c.err = c.run(ctx, server, config)
	}()
	return c
}

func (c *connection) run(ctx context.Context, server string, config Config) error {
	var writer sync.WaitGroup
	defer writer.Wait()
	defer c.hangUp()
	watchdog := time.AfterFunc(wire.Silence, c.hangUp)
	defer watchdog.Stop()
	socket, err := wire.Dial(ctx, server, config.Versions.OrNewest(), config.HTTP)
	if err != nil {
		return err
	}
	defer socket.Close()
	writer.Go(func() { c.write(ctx, socket) })
	for {
		watchdog.Reset(wire.Silence)
		message, _, err := socket.Receive(ctx)
		if err != nil {
			return err
		}
		c.inbox <- received{message, time.Now()}
	}
}

func (c *connection) write(ctx context.Context, socket *wire.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case message := <-c.outbox:
			// The reader may yet find the server's reason for a failed write.
			if socket.Send(ctx, message) != nil {
				return
			}
		}
	}
}

// send never waits: a connection that is so far behind is as good as lost.
func (c *connection) send(message wire.Message) {
	select {
	case c.outbox <- message:
	default:
		c.hangUp()
	}
}

// close waits for the server to hang up, and does so itself after the given time.
func (c *connection) close(within time.Duration) {
	defer time.AfterFunc(within, c.hangUp).Stop()
	for open := true; open; {
		_, open = <-c.inbox
	}
}

func (c *connection) malformed() bool { return errors.Is(c.err, wire.ErrMalformed) }
