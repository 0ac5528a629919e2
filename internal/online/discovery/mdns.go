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
	"sync"
	"time"

	"github.com/hashicorp/mdns"
)

// maxAnswers is how many answers one search keeps. The library drops the rest.
const maxAnswers = 256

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

// Search implements [Network]. It fails only if no interface can be used.
func (MDNS) Search(ctx context.Context, wait time.Duration) (games []Game, err error) {
	interfaces := multicastInterfaces()
	if len(interfaces) == 0 {
		// Android does not let apps list interfaces, but has a default one.
		interfaces = []*net.Interface{nil}
	}
	entries, failures := make(chan *mdns.ServiceEntry, maxAnswers), make([]error, len(interfaces))
	var queries sync.WaitGroup
	for n, i := range interfaces {
		queries.Go(func() {
			failures[n] = mdns.QueryContext(ctx, &mdns.QueryParam{
				Service: serviceType, Timeout: wait, Interface: i, Entries: entries, DisableIPv6: true, Logger: silent,
			})
		})
	}
	queries.Wait() // A query goes on writing to the entries that it has sent.
	close(entries)
	if !slices.Contains(failures, nil) {
		return nil, errors.Join(failures...)
	}
	for entry := range entries {
		if game, ok := gameOf(entry); ok {
			games = append(games, game)
		}
	}
	return games, nil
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
