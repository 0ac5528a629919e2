//go:build !js

package wire

import (
	"context"
	"net/http"

	"github.com/coder/websocket"
)

func dialContext(ctx context.Context) context.Context { return ctx }

func dialOptions(through *http.Client) *websocket.DialOptions {
	return &websocket.DialOptions{HTTPClient: through}
}

// Close hangs up without waiting for the server.
func (c *Conn) Close() { _ = c.socket.CloseNow() }
