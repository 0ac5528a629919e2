package wire

import (
	"bytes"
	"context"
	"net/http"
	"strings"

	"github.com/coder/websocket"
)

// Conn is a client's end of a socket. One goroutine may receive while any
// number send.
type Conn struct {
	socket *websocket.Conn
	// buffer holds the latest message received.
	buffer bytes.Buffer
}

// Dial connects to the server with the given base URL, and announces the
// client's versions. through may be nil, and is ignored in a browser.
func Dial(ctx context.Context, server string, speaks Versions, through *http.Client) (*Conn, error) {
	return dialUntil(ctx, func() (*Conn, error) {
		//nolint:bodyclose // The socket owns the body.
		socket, _, err := websocket.Dial(dialContext(ctx), strings.TrimRight(server, "/")+SocketPath+speaks.query(), dialOptions(through))
		if err != nil {
			return nil, err
		}
		socket.SetReadLimit(MaxServerMessage)
		return &Conn{socket: socket}, nil
	})
}

// dialUntil stops waiting for dial once ctx is done, and closes a connection
// that arrives after that.
func dialUntil[C interface{ Close() }](ctx context.Context, dial func() (C, error)) (conn C, err error) {
	type result struct {
		conn C
		err  error
	}
	results := make(chan result)
	go func() {
		conn, err := dial()
		select {
		case results <- result{conn, err}:
		case <-ctx.Done():
			if err == nil {
				conn.Close()
			}
		}
	}()
	select {
	case r := <-results:
		return r.conn, r.err
	case <-ctx.Done():
		return conn, ctx.Err()
	}
}

// Send writes a message.
func (c *Conn) Send(ctx context.Context, m Message) error {
	return c.socket.Write(ctx, websocket.MessageBinary, Encode(m))
}

// Receive waits for a message, and returns it with its size in bytes.
func (c *Conn) Receive(ctx context.Context) (Message, int, error) {
	_, message, err := c.socket.Reader(ctx)
	if err != nil {
		return nil, 0, err
	}
	c.buffer.Reset()
	if _, err := c.buffer.ReadFrom(message); err != nil {
		return nil, 0, err
	}
	m, err := Decode(c.buffer.Bytes())
	return m, c.buffer.Len(), err
}
