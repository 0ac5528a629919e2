package host

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// virtualPrefixes begin the names of interfaces that lead to containers,
// virtual machines and tunnels rather than to the next desk.
var virtualPrefixes = []string{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet", "tun", "utun", "rmnet"}

// lanAddresses lists the addresses at which other devices may reach this one,
// likeliest first. It sends nothing.
func lanAddresses() []netip.Addr {
	var found []candidate
	interfaces, _ := net.Interfaces() // A system that will not say has none to share.
	for _, i := range interfaces {
		addresses, err := i.Addrs()
		if err != nil || i.Flags&net.FlagUp == 0 {
			continue
		}
		for _, a := range addresses {
			if network, err := netip.ParsePrefix(a.String()); err == nil {
				found = append(found, candidate{i.Name, network.Addr()})
			}
		}
	}
	return rank(found)
}

type candidate struct {
	device  string
	address netip.Addr
}

func rank(found []candidate) (addresses []netip.Addr) {
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(a.doubt(), b.doubt()) })
	for _, c := range found {
		if c.address.IsGlobalUnicast() {
			addresses = append(addresses, c.address)
		}
	}
	return addresses
}

func (c candidate) doubt() int {
	switch {
	case slices.ContainsFunc(virtualPrefixes, func(prefix string) bool { return strings.HasPrefix(c.device, prefix) }):
		return 3
	case !c.address.Is4():
		return 2
	case !c.address.IsPrivate():
		return 1
	}
	return 0
}

// urls returns the base URLs of a listener, for this device and for others.
func urls(bound netip.AddrPort, lan func() []netip.Addr) (local string, shared []string) {
	url := func(a netip.Addr) string { return "http://" + netip.AddrPortFrom(a, bound.Port()).String() }
	switch address := bound.Addr(); {
	case address.IsLoopback():
		return url(address), nil
	case !address.IsUnspecified():
		return url(address), []string{url(address)}
	}
	for _, address := range lan() {
		shared = append(shared, url(address))
	}
	return url(netip.AddrFrom4([4]byte{127, 0, 0, 1})), shared
}
