//go:build !js

package discovery

import (
	"encoding/base64"
	"fmt"
	"net"
	"net/netip"
	"strings"

	"github.com/hashicorp/mdns"

	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/wire"
)

const (
	serviceType = "_snake-game._tcp"
	// The keys of the TXT record.
	codeKey, nameKey = "code", "name"
	// maxNameBytes fits a TXT string of 255 bytes, once encoded.
	maxNameBytes = 180
)

// The name is encoded because DNS libraries differ in how they escape text.
var nameEncoding = base64.RawURLEncoding

// serviceOf names the service and its host after the room's code, which is
// unique enough, and says nothing about the device.
func serviceOf(game Game) (*mdns.MDNSService, error) {
	address := game.Address.Addr()
	if !address.Is4() {
		return nil, fmt.Errorf("%v is not an IPv4 address", address)
	}
	label := "snake-" + strings.ToLower(string(game.Code))
	name := nameEncoding.EncodeToString([]byte(names.Line(game.Name, names.MaxLength, maxNameBytes)))
	return mdns.NewMDNSService(label, serviceType, "local.", label+".local.", int(game.Address.Port()),
		[]net.IP{address.AsSlice()}, []string{codeKey + "=" + string(game.Code), nameKey + "=" + name})
}

// gameOf reads an answer, which anyone on the network may have sent. It refuses
// an address that no host would give out, such as the listener's own loopback.
func gameOf(entry *mdns.ServiceEntry) (Game, bool) {
	fields := map[string]string{}
	for _, field := range entry.InfoFields {
		key, value, _ := strings.Cut(field, "=")
		fields[key] = value
	}
	address, _ := netip.AddrFromSlice(entry.AddrV4.To4())
	code, isCode := wire.ParseCode(fields[codeKey])
	name, err := nameEncoding.DecodeString(fields[nameKey])
	if !strings.HasSuffix(entry.Name, "."+serviceType+".local.") || !address.IsGlobalUnicast() || !isCode || err != nil {
		return Game{}, false
	}
	return Game{wire.CleanName(string(name)), netip.AddrPortFrom(address, uint16(entry.Port)), code}, true
}
