//go:build !js

package discovery

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

const (
	// maxAnswers is how many packets one search reads, so that a flood costs little.
	maxAnswers     = 256
	maxPacketBytes = 9000
)

// group is where mDNS questions go.
var group = &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353}

// The library would print a line for each odd packet on the network.
var silent = log.New(io.Discard, "", 0)

// MDNS is the real [Network]: DNS-SD over multicast DNS, on IPv4.
type MDNS struct{}

// Announce implements [Network], on the interface that has the game's address.
func (MDNS) Announce(game Game) (stop func(), err error) {
	zone, err := serviceOf(game)
	if err != nil {
		return nil, err
	}
	config := &mdns.Config{Zone: zone, Logger: silent}
	for _, i := range multicastInterfaces() {
		if slices.Contains(ipv4Addresses(i), game.Address.Addr()) {
			config.Iface = i
		}
	}
	server, err := mdns.NewServer(config)
	if err != nil {
		return nil, err
	}
	return func() { _ = server.Shutdown() }, nil // which never fails
}

// Search implements [Network], with a one-shot query, which is answered directly.
// The client of package mdns would fail on a network that has no gateway.
func (MDNS) Search(ctx context.Context, wait time.Duration) (games []Game, err error) {
	socket, err := net.ListenUDP("udp4", nil)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	context.AfterFunc(ctx, func() { _ = socket.Close() }) // which ends the reading
	if err := ask(ipv4.NewPacketConn(socket)); err != nil {
		return nil, err
	}
	packet := make([]byte, maxPacketBytes)
	for range maxAnswers {
		size, err := socket.Read(packet)
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if game, ok := gameOf(packet[:max(size, 0)]); ok {
			games = append(games, game)
		}
	}
	return games, nil
}

// ask sends the question on every interface, and fails if none takes it.
func ask(socket *ipv4.PacketConn) error {
	question := new(dns.Msg).SetQuestion(serviceType+"."+domain, dns.TypePTR)
	question.RecursionDesired = false
	packet, err := question.Pack()
	if err != nil {
		return err
	}
	send := func() error {
		_, err := socket.WriteTo(packet, nil, group)
		return err
	}
	var failures []error
	for _, i := range multicastInterfaces() {
		failures = append(failures, errors.Join(socket.SetMulticastInterface(i), send()))
	}
	switch {
	case len(failures) == 0: // Android does not let apps list interfaces, but has a default one.
		return send()
	case slices.Contains(failures, nil):
		return nil
	}
	return errors.Join(failures...)
}

func multicastInterfaces() (usable []*net.Interface) {
	all, _ := net.Interfaces() // without any, the callers use the default one
	for _, i := range all {
		if i.Flags&(net.FlagUp|net.FlagMulticast|net.FlagLoopback) == net.FlagUp|net.FlagMulticast && len(ipv4Addresses(&i)) > 0 {
			usable = append(usable, &i)
		}
	}
	return usable
}

func ipv4Addresses(i *net.Interface) (addresses []netip.Addr) {
	all, _ := i.Addrs() // an interface that has just gone has none
	for _, a := range all {
		if network, err := netip.ParsePrefix(a.String()); err == nil && network.Addr().Is4() {
			addresses = append(addresses, network.Addr())
		}
	}
	return addresses
}
