//go:build !js

package wire

import (
	"net/http"

	"github.com/coder/websocket"
)

func dialOptions(through *http.Client) *websocket.DialOptions {
	return &websocket.DialOptions{HTTPClient: through}
}

// Close hangs up without waiting for the server.
func (c *Conn) Close() { _ = c.socket.CloseNow() }
