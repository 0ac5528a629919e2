package roomsession

import "github.com/snake/snake/internal/msg"

// CanHost reports whether this platform can listen for other players.
const CanHost = false

func startHosting(Config) (*hosting, error) { return nil, msg.Error(msg.OnlineBrowserCannotHost()) }
