package host

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// The starts of the names of interfaces that do not lead to the next desk, in lower case.
var (
	virtualPrefixes = []string{
		"docker", "br-", "bridge", "veth", "virbr", "lxc", "lxd", "cni", "podman", // containers
		"vmnet", "vmenet", "vmware", "vboxnet", "virtualbox", "vnic", // virtual machines
		"tun", "utun", "tap", "wg", "zt", "tailscale", "ipsec", // tunnels
	}
	cellularPrefixes = []string{"pdp_ip", "rmnet", "ccmni", "wwan", "wwp", "cellular"}
)

var (
	// carrierRange is shared by a mobile network's customers, and by some VPNs.
	carrierRange = netip.MustParsePrefix("100.64.0.0/10")
	// translatorRange is what a phone uses inside itself to carry IPv4 over IPv6.
	translatorRange = netip.MustParsePrefix("192.0.0.0/29")
	// outside lists addresses that are reserved for examples, and so take the default route.
	outside = []netip.Addr{netip.MustParseAddr("203.0.113.1"), netip.MustParseAddr("2001:db8::1")}
)

// lanAddresses lists the addresses at which other devices may reach this one,
// likeliest first. It sends nothing.
func lanAddresses() []netip.Addr { return rank(interfaceAddresses(), sourcesFor(outside)) }

// interfaceAddresses is empty on Android, which does not let apps list interfaces.
func interfaceAddresses() (found []candidate) {
	interfaces, _ := net.Interfaces()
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
	return found
}

// sourcesFor returns the addresses from which the system would send to the
// targets. Connecting a UDP socket only looks up the route.
func sourcesFor(targets []netip.Addr) (sources []netip.Addr) {
	const anyPort = 9
	for _, target := range targets {
		socket, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(target, anyPort)))
		if err != nil {
			continue // There is no route.
		}
		if local, err := netip.ParseAddrPort(socket.LocalAddr().String()); err == nil {
			sources = append(sources, local.Addr())
		}
		_ = socket.Close() // Nothing was written.
	}
	return sources
}

type candidate struct {
	// device is empty if the system does not say.
	device  string
	address netip.Addr
}

// rank orders addresses by their kind, and within a kind puts those of the
// default route first. It adds any of the latter that no interface has listed.
func rank(found []candidate, routed []netip.Addr) (addresses []netip.Addr) {
	for _, address := range slices.Backward(routed) {
		c := candidate{address: address}
		if n := slices.IndexFunc(found, func(c candidate) bool { return c.address == address }); n >= 0 {
			c = found[n]
			found = slices.Delete(found, n, n+1)
		}
		found = slices.Insert(found, 0, c)
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(a.kind(), b.kind()) })
	for _, c := range found {
		if c.address.IsGlobalUnicast() && !translatorRange.Contains(c.address) {
			addresses = append(addresses, c.address)
		}
	}
	return addresses
}

// addressKind orders addresses, from the likeliest to reach a friend to the least.
type addressKind uint8

const (
	privateIPv4 addressKind = iota
	publicIPv4
	anyIPv6
	virtual
	cellular
)

func (c candidate) kind() addressKind {
	named := func(prefix string) bool { return strings.HasPrefix(strings.ToLower(c.device), prefix) }
	switch {
	case slices.ContainsFunc(virtualPrefixes, named):
		return virtual
	case slices.ContainsFunc(cellularPrefixes, named), carrierRange.Contains(c.address):
		return cellular
	case !c.address.Is4():
		return anyIPv6
	case !c.address.IsPrivate():
		return publicIPv4
	}
	return privateIPv4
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
