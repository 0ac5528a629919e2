package app

import (
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/internal/online/discovery"
)

// nearbyNetwork returns nil, since a page cannot use mDNS.
func nearbyNetwork(launch.Request) discovery.Network { return nil }
