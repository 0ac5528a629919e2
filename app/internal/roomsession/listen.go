//go:build !js

package roomsession

import (
	"github.com/snake/snake/internal/online/host"
	"github.com/snake/snake/internal/online/webapp"
	"github.com/snake/snake/internal/online/wire"
)

// CanHost reports whether this platform can listen for other players.
const CanHost = true

func startHosting(config Config) (*hosting, error) {
	addresses := []string{":" + wire.DefaultPort, ":0"}
	if config.Hosting.Listen != "" {
		addresses = []string{config.Hosting.Listen}
	}
	server, err := host.Listen(host.Config{Logger: config.Log, Web: webapp.FromArchive(config.Hosting.BrowserGame)}, addresses...)
	if err != nil {
		return nil, err
	}
	return &hosting{local: server.Local, shared: server.Shared, setRoom: server.SetRoom, stop: server.Close}, nil
}
