package app

import (
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/online/discovery"
)

// nearbyNetwork returns nil unless the page came from a hosted game, which is then all that it can find.
func nearbyNetwork(launch.Request) discovery.Network {
	if web.Server() == web.DefaultServer() {
		return nil
	}
	return discovery.OneHost(web.Server())
}
