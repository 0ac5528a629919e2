package wire

import (
	"net/http"

	"github.com/coder/websocket"
)

func dialOptions(*http.Client) *websocket.DialOptions { return nil }

// Close hangs up without waiting for the server. Browsers reject the status
// that CloseNow would send.
func (c *Conn) Close() { go func() { _ = c.socket.Close(websocket.StatusNormalClosure, "") }() }
