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
)

// answerFor returns what a search would hear of a game. No test here opens a socket.
func answerFor(t testing.TB, game Game) *mdns.ServiceEntry {
	t.Helper()
	s, err := serviceOf(game)
	if err != nil {
		t.Fatal(err)
	}
	return &mdns.ServiceEntry{Name: s.Instance + "." + s.Service + "." + s.Domain, AddrV4: s.IPs[0], Port: s.Port, InfoFields: s.TXT}
}

func TestANameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		`a.b\c="d"<b>`: `a.b\c="d"<b>`, "Анна 蛇": "Анна 蛇", "": "Player", strings.Repeat("x", 500): strings.Repeat("x", 20),
	} {
		sent := Game{name, netip.MustParseAddrPort("192.168.1.5:7777"), "BCD234"}
		if got, _ := gameOf(answerFor(t, sent)); got.Name != want || got.URL() != "http://192.168.1.5:7777/r/BCD234" {
			t.Errorf("%q is listed as %q at %s", name, got.Name, got.URL())
		}
	}
}

func TestTheLongestNameFitsARecord(t *testing.T) {
	for _, field := range answerFor(t, gameCalled(strings.Repeat("👨‍👩‍👧‍👦", 20), 1)).InfoFields {
		if len(field) > 255 {
			t.Errorf("a field has %d bytes", len(field))
		}
	}
}

func TestOtherAnswersAreNotGames(t *testing.T) {
	for what, change := range map[string]func(*mdns.ServiceEntry){
		"another service": func(e *mdns.ServiceEntry) { e.Name = "den._ipp._tcp.local." },
		"no address":      func(e *mdns.ServiceEntry) { e.AddrV4 = nil },
		"loopback":        func(e *mdns.ServiceEntry) { e.AddrV4 = net.IPv4(127, 0, 0, 1) },
		"link-local":      func(e *mdns.ServiceEntry) { e.AddrV4 = net.IPv4(169, 254, 1, 1) },
		"a path as code":  func(e *mdns.ServiceEntry) { e.InfoFields = []string{"code=../../"} },
		"a garbled name":  func(e *mdns.ServiceEntry) { e.InfoFields = []string{"code=BCD234", "name=%"} },
	} {
		answer := answerFor(t, gameCalled("Ann", 1))
		change(answer)
		if game, ok := gameOf(answer); ok {
			t.Errorf("%s is listed as %v", what, game)
		}
	}
}

func FuzzGameOf(f *testing.F) {
	f.Add("bcd 234", []byte("Ann\n\x1b[2J\u202e\xff"))
	f.Fuzz(func(t *testing.T, code string, name []byte) {
		answer := answerFor(t, gameCalled("", 1))
		answer.InfoFields = []string{"code=" + code, "name=" + nameEncoding.EncodeToString(name)}
		game, ok := gameOf(answer)
		if ok && (len(game.Code) != 6 || !utf8.ValidString(game.Name) || strings.ContainsFunc(game.Name, unicode.IsControl)) {
			t.Errorf("listed %q", game)
		}
	})
}
