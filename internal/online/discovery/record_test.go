//go:build !js

package discovery

import (
	"net"
	"net/netip"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

// answerFor returns the packet that a search would get for a game, after some
// changes to its service. No test here opens a socket.
func answerFor(tb testing.TB, game Game, changes ...func(*mdns.MDNSService)) []byte {
	tb.Helper()
	service, err := serviceOf(game)
	if err != nil {
		tb.Fatal(err)
	}
	for _, change := range changes {
		change(service)
	}
	packet, err := (&dns.Msg{Answer: service.Records(dns.Question{Name: serviceType + "." + domain, Qtype: dns.TypePTR})}).Pack()
	if err != nil {
		tb.Fatal(err)
	}
	return packet
}

func TestANameStaysText(t *testing.T) {
	const family = "👨‍👩‍👧‍👦" // of 25 bytes
	for name, want := range map[string]string{
		strings.Repeat(family, 20): strings.Repeat(family, 7),
		`a.b\c="d"<b>`:             `a.b\c="d"<b>`, "Анна 蛇": "Анна 蛇", "": "Player", strings.Repeat("x", 500): strings.Repeat("x", 20),
	} {
		sent := Game{name, netip.MustParseAddrPort("192.168.1.5:7777"), "BCD234"}
		if got, _ := gameOf(answerFor(t, sent)); got.Name != want || got.URL() != "http://192.168.1.5:7777/r/BCD234" {
			t.Errorf("%q is listed as %q at %s", name, got.Name, got.URL())
		}
	}
}

func TestOtherAnswersAreNotGames(t *testing.T) {
	for what, change := range map[string]func(*mdns.MDNSService){
		"no address":     func(s *mdns.MDNSService) { s.IPs = nil },
		"no port":        func(s *mdns.MDNSService) { s.Port = 0 },
		"loopback":       func(s *mdns.MDNSService) { s.IPs[0] = net.IPv4(127, 0, 0, 1) },
		"link-local":     func(s *mdns.MDNSService) { s.IPs[0] = net.IPv4(169, 254, 1, 1) },
		"a path as code": func(s *mdns.MDNSService) { s.TXT[0] = "code=../../" },
		"a garbled name": func(s *mdns.MDNSService) { s.TXT[1] = "name=%" },
	} {
		if game, ok := gameOf(answerFor(t, gameCalled("Ann", 1), change)); ok {
			t.Errorf("%s is listed as %v", what, game)
		}
	}
}

func FuzzGameOf(f *testing.F) {
	hostile := answerFor(f, gameCalled("", 1), func(s *mdns.MDNSService) {
		s.TXT[1] = "name=" + nameEncoding.EncodeToString([]byte("Ann\n\x1b[2J\u202e\xff"))
	})
	f.Add(hostile)
	f.Add(hostile[:len(hostile)/2])
	f.Fuzz(func(t *testing.T, packet []byte) {
		game, ok := gameOf(packet)
		if ok && (len(game.Code) != 6 || !utf8.ValidString(game.Name) || strings.ContainsFunc(game.Name, unicode.IsControl)) {
			t.Errorf("listed %q", game)
		}
	})
}
