package host

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func listen(t *testing.T, addresses ...string) *Server {
	t.Helper()
	s, err := Listen(Config{}, addresses...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

func TestListenMovesOnFromABusyPort(t *testing.T) {
	first := listen(t, "127.0.0.1:0")
	busy := strings.TrimPrefix(first.Local, "http://")
	if _, err := Listen(Config{}, busy); err == nil || !strings.Contains(err.Error(), busy) {
		t.Errorf("a busy port gave %v", err)
	}
	if second := listen(t, busy, "127.0.0.1:0"); second.Local == first.Local || second.Shared != nil {
		t.Errorf("the second server is at %s and %v", second.Local, second.Shared)
	}
}

func TestPage(t *testing.T) {
	s := listen(t, "127.0.0.1:0")
	get := func(path string) *httptest.ResponseRecorder {
		recorder, request := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, nil)
		request.Host = "den<b>"
		s.http.Handler.ServeHTTP(recorder, request)
		return recorder
	}
	if page := get("/r/bcd234").Body.String(); !strings.Contains(page, "snake --join http://den&lt;b&gt;/r/BCD234") {
		t.Errorf("the page is %s", page)
	}
	if status := get("/r/%3Cb%3E").Code; status != http.StatusNotFound {
		t.Errorf("a malformed code gave %d", status)
	}
}

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	lan := func() []netip.Addr {
		at := netip.MustParseAddr
		return rank([]candidate{
			{"lo", at("127.0.0.1")}, {"docker0", at("172.17.0.1")},
			{"wlan0", at("fe80::1")}, {"wlan0", at("fd00::5")}, {"wlan0", at("192.168.1.5")},
		}, nil)
	}
	local, shared := urls(netip.MustParseAddrPort("[::]:7777"), lan)
	want := []string{"http://192.168.1.5:7777", "http://[fd00::5]:7777", "http://172.17.0.1:7777"}
	if local != "http://127.0.0.1:7777" || !slices.Equal(shared, want) {
		t.Errorf("got %s and %v", local, shared)
	}
}

func TestAddressesOfPhonesAndVirtualMachines(t *testing.T) {
	at := netip.MustParseAddr
	for name, c := range map[string]struct {
		listed []candidate
		routed []netip.Addr
		want   string
	}{
		"an iPhone on both networks": {
			[]candidate{{"pdp_ip0", at("10.9.8.7")}, {"en0", at("192.168.1.5")}}, []netip.Addr{at("10.9.8.7")}, "[192.168.1.5 10.9.8.7]",
		},
		"an iPhone's hotspot": {
			[]candidate{{"pdp_ip0", at("10.9.8.7")}, {"bridge100", at("172.20.10.1")}}, nil, "[172.20.10.1 10.9.8.7]",
		},
		"Android lists nothing":       {nil, []netip.Addr{at("192.168.1.5"), at("fd00::5")}, "[192.168.1.5 fd00::5]"},
		"Android on a mobile network": {nil, []netip.Addr{at("192.0.0.4"), at("100.70.0.1"), at("fd00::5")}, "[fd00::5 100.70.0.1]"},
		"Windows with adapters of any name": {
			[]candidate{{"VMware Network Adapter VMnet1", at("192.168.9.1")}, {"vEthernet (WSL)", at("172.18.0.1")}, {"Ethernet 2", at("192.168.56.1")}, {"Wi-Fi", at("192.168.1.5")}},
			[]netip.Addr{at("192.168.1.5")}, "[192.168.1.5 192.168.56.1 192.168.9.1 172.18.0.1]",
		},
	} {
		if got := fmt.Sprint(rank(c.listed, c.routed)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestARouteGivesItsSourceAddress(t *testing.T) {
	loopback := []netip.Addr{netip.MustParseAddr("127.0.0.1")}
	if got := sourcesFor(loopback); !slices.Equal(got, loopback) {
		t.Errorf("got %v", got)
	}
}
