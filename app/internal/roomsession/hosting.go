//go:build !js

package roomsession

import (
	"github.com/snake/snake/internal/online/host"
	"github.com/snake/snake/internal/online/wire"
)

// CanHost reports whether this platform can listen for other players.
const CanHost = true

func startHosting(config Config) (*hosting, error) {
	addresses := []string{":" + wire.DefaultPort, ":0"}
	if config.Listen != "" {
		addresses = []string{config.Listen}
	}
	server, err := host.Listen(config.Log, addresses...)
	if err != nil {
		return nil, err
	}
	return &hosting{server.Local, server.Shared, server.Close}, nil
}
