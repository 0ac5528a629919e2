//go:build !js

package app

import (
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/platform"
	"github.com/snake/snake/internal/online/discovery"
)

// nearbyNetwork returns nil if the flags forbid discovery. It is the game's only
// way to the real network, so a shell that a test opens cannot reach that.
func nearbyNetwork(request launch.Request) discovery.Network {
	if !request.Discovers() {
		return nil
	}
	return deviceNetwork{}
}

type deviceNetwork struct{ discovery.MDNS }

// Announce has to hear questions, which come by multicast. The answers to a
// search do not.
func (n deviceNetwork) Announce(game discovery.Game) (func(), error) {
	stop, err := n.MDNS.Announce(game)
	if err != nil {
		return nil, err
	}
	platform.ReceiveMulticast(true)
	return func() {
		stop()
		platform.ReceiveMulticast(false)
	}, nil
}
