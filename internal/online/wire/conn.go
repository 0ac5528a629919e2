package wire

import (
	"context"
	"net/http"
	"strings"

	"github.com/coder/websocket"
)

// Conn is a client's end of a socket. One goroutine may receive while any
// number send.
type Conn struct{ socket *websocket.Conn }

// Dial connects to the server with the given base URL. through may be nil, and
// is ignored in a browser.
func Dial(ctx context.Context, server string, through *http.Client) (*Conn, error) {
	//nolint:bodyclose // The socket owns the body.
	socket, _, err := websocket.Dial(ctx, strings.TrimRight(server, "/")+SocketPath, dialOptions(through))
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(MaxServerMessage)
	return &Conn{socket}, nil
}

// Send writes a message.
func (c *Conn) Send(ctx context.Context, m Message) error {
	return c.socket.Write(ctx, websocket.MessageBinary, Encode(m))
}

// Receive waits for a message, and returns it with its size in bytes.
func (c *Conn) Receive(ctx context.Context) (Message, int, error) {
	_, data, err := c.socket.Read(ctx)
	if err != nil {
		return nil, 0, err
	}
	m, err := Decode(data)
	return m, len(data), err
}
