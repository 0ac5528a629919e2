// Package limit shares a server out among the addresses that use it.
package limit

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// siteBits is the part of an IPv6 address that its holder cannot vary at will.
const siteBits = 64

// Proxies lists the networks whose X-Forwarded-For header is believed.
type Proxies []netip.Prefix

// ParseProxies reads addresses and networks, such as "10.0.0.0/8" and "::1".
func ParseProxies(texts []string) (Proxies, error) {
	var proxies Proxies
	for _, text := range texts {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if address := parseAddress(text); address.IsValid() {
			network = netip.PrefixFrom(address, address.BitLen())
		} else if err != nil {
			return nil, fmt.Errorf("proxy %q is neither an IP address nor a network such as 10.0.0.0/8", text)
		}
		proxies = append(proxies, network.Masked())
	}
	return proxies, nil
}

// Address returns who made a request: an IPv4 address, or the first address
// of an IPv6 /64. It is the zero Addr for a connection that is not over IP.
func (p Proxies) Address(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	if p.trust(address) {
		// Each proxy appends its peer, so all left of the last untrusted one may be forged.
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		for _, hop := range slices.Backward(hops) {
			peer := parseAddress(strings.TrimSpace(hop))
			if !peer.IsValid() || !p.trust(address) {
				break
			}
			address = peer
		}
	}
	if address.Is6() {
		return netip.PrefixFrom(address, siteBits).Masked().Addr()
	}
	return address
}

func (p Proxies) trust(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

// parseAddress takes an address with or without a port, or returns the zero Addr.
func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
