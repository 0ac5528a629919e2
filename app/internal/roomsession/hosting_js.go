package roomsession

import "errors"

// CanHost reports whether this platform can listen for other players.
const CanHost = false

func startHosting(Config) (*hosting, error) { return nil, errors.New("a browser cannot host a game") }
