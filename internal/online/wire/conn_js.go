package wire

import (
	"context"
	"net/http"

	"github.com/coder/websocket"
)

// dialContext lets a dial run to its end. The library would cancel it with a
// status that browsers reject, which leaves the socket open.
func dialContext(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }

func dialOptions(*http.Client) *websocket.DialOptions { return nil }

// Close hangs up without waiting for the server. Browsers reject the status
// that CloseNow would send.
func (c *Conn) Close() { go func() { _ = c.socket.Close(websocket.StatusNormalClosure, "") }() }
