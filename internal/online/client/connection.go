package client

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

// link is one attempt at a connection, with a goroutine for each direction.
type link struct {
	// inbox is closed, after err is set, when the connection has ended.
	inbox  chan arrival
	err    error
	outbox chan wire.Message
	hangUp context.CancelFunc
}

type arrival struct {
	message wire.Message
	at      time.Time
}

func dial(server string, through *http.Client, hello wire.Hello) *link {
	ctx, hangUp := context.WithCancel(context.Background())
	l := &link{inbox: make(chan arrival), outbox: make(chan wire.Message, 64), hangUp: hangUp}
	l.send(&hello)
	go func() {
		defer close(l.inbox)
		l.err = l.run(ctx, server, through)
	}()
	return l
}

func (l *link) run(ctx context.Context, server string, through *http.Client) error {
	var writer sync.WaitGroup
	defer writer.Wait()
	defer l.hangUp()
	watchdog := time.AfterFunc(wire.Silence, l.hangUp)
	defer watchdog.Stop()
	conn, err := wire.Dial(ctx, server, through)
	if err != nil {
		return err
	}
	defer conn.Close()
	writer.Go(func() { l.write(ctx, conn) })
	for {
		watchdog.Reset(wire.Silence)
		message, _, err := conn.Receive(ctx)
		if err != nil {
			return err
		}
		l.inbox <- arrival{message, time.Now()}
	}
}

func (l *link) write(ctx context.Context, conn *wire.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case message := <-l.outbox:
			// The reader may yet find the server's reason for a failed write.
			if conn.Send(ctx, message) != nil {
				return
			}
		}
	}
}

// send never waits: a connection that is so far behind is as good as lost.
func (l *link) send(message wire.Message) {
	select {
	case l.outbox <- message:
	default:
		l.hangUp()
	}
}

// close gives the server so long to hang up first.
func (l *link) close(within time.Duration) {
	defer time.AfterFunc(within, l.hangUp).Stop()
	for open := true; open; {
		_, open = <-l.inbox
	}
}

func (l *link) garbled() bool { return errors.Is(l.err, wire.ErrMalformed) }
