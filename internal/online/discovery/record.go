//go:build !js

package discovery

import (
	"encoding/base64"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/wire"
)

const (
	serviceType, domain = "_snake-game._tcp", "local."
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
	return mdns.NewMDNSService(label, serviceType, domain, label+"."+domain, int(game.Address.Port()),
		[]net.IP{address.AsSlice()}, []string{codeKey + "=" + string(game.Code), nameKey + "=" + name})
}

// gameOf reads an answer, which anyone on the network may have sent. It refuses
// an address that no host would give out, such as the listener's own loopback.
func gameOf(packet []byte) (Game, bool) {
	var answer dns.Msg
	if answer.Unpack(packet) != nil {
		return Game{}, false
	}
	var (
		address netip.Addr
		port    uint16
		fields  = map[string]string{}
	)
	for _, record := range slices.Concat(answer.Answer, answer.Extra) {
		switch record := record.(type) {
		case *dns.A:
			address, _ = netip.AddrFromSlice(record.A.To4())
		case *dns.SRV:
			if dns.IsSubDomain(serviceType+"."+domain, record.Hdr.Name) {
				port = record.Port
			}
		case *dns.TXT:
			for _, field := range record.Txt {
				key, value, _ := strings.Cut(field, "=")
				fields[key] = value
			}
		}
	}
	code, isCode := wire.ParseCode(fields[codeKey])
	name, err := nameEncoding.DecodeString(fields[nameKey])
	if !address.IsGlobalUnicast() || port == 0 || !isCode || err != nil {
		return Game{}, false
	}
	return Game{wire.CleanName(string(name)), netip.AddrPortFrom(address, port), code}, true
}
