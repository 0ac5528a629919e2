package discovery

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"time"

	"github.com/snake/snake/internal/online/client"
)

// OneHost is the base URL of a hosted game, as a [Network] that holds only that
// game. It is for a page that the game has served, which cannot use mDNS.
type OneHost string

// Announce implements [Network].
func (OneHost) Announce(Game) (func(), error) { return nil, errors.ErrUnsupported }

// Search implements [Network]. It finds nothing under a host name, which no lobby gives out.
func (h OneHost) Search(ctx context.Context, _ time.Duration) ([]Game, error) {
	address, err := AddressOf(string(h))
	if err != nil {
		return nil, err
	}
	room, err := client.HostedRoom(ctx, string(h))
	if err != nil {
		return nil, err
	}
	return []Game{{room.Name, address, room.Code}}, nil
}

// AddressOf returns the address in a hosted game's base URL.
func AddressOf(server string) (netip.AddrPort, error) {
	return netip.ParseAddrPort(strings.TrimPrefix(server, "http://"))
}
