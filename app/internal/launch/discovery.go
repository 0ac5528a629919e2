package launch

import (
	"net"
	"strings"
)

// Discovers reports whether the game may announce itself, and look for others.
func (r Request) Discovers() bool {
	host, _, _ := net.SplitHostPort(r.Listen) // empty without the flag
	return !r.noDiscovery && !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback()
}
