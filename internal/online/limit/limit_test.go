package limit

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var ann, bob = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

func request(peer string, forwarded ...string) *http.Request {
	return &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": forwarded}}
}

func TestAddress(t *testing.T) {
	proxies, err := ParseProxies([]string{"10.0.0.0/8", " ::1"})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		request *http.Request
		want    string
	}{
		"direct":             {request("192.0.2.1:5"), "192.0.2.1"},
		"untrusted header":   {request("192.0.2.1:5", "192.0.2.9"), "192.0.2.1"},
		"forged prefix":      {request("10.0.0.1:5", "192.0.2.9, 192.0.2.1"), "192.0.2.1"},
		"two proxies":        {request("[::1]:5", "192.0.2.9, 192.0.2.1:80", "10.0.0.2"), "192.0.2.1"},
		"nonsense forwarded": {request("10.0.0.1:5", "192.0.2.9, unknown"), "10.0.0.1"},
		"IPv6":               {request("[2001:db8:1:2:3:4:5:6]:5"), "2001:db8:1:2::"},
		"mapped":             {request("[::ffff:192.0.2.1]:5"), "192.0.2.1"},
	} {
		if got := proxies.Address(c.request).String(); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
	if _, err := ParseProxies([]string{"nginx"}); err == nil || !strings.Contains(err.Error(), `"nginx"`) {
		t.Errorf("a name as a proxy gave %v", err)
	}
}

func FuzzAddress(f *testing.F) {
	f.Add("192.0.2.9, [::2]:1,,")
	proxies := Proxies{netip.MustParsePrefix("10.0.0.0/8")}
	f.Fuzz(func(t *testing.T, header string) {
		if got := proxies.Address(request("10.0.0.1:5", header+",192.0.2.1")); got != ann {
			t.Errorf("the header made the client %v", got)
		}
	})
}

func TestRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewRate(2, time.Minute)
		if r.Spent(ann) || !r.Allow(ann) || r.Spent(ann) || !r.Allow(ann) {
			t.Fatal("refused within the limit")
		}
		if !r.Spent(ann) || r.Allow(ann) || !r.Allow(bob) {
			t.Fatal("the limit should stop Ann, and her alone")
		}
		time.Sleep(31 * time.Second)
		if !r.Allow(ann) || r.Allow(ann) {
			t.Error("half the period should give one go back")
		}
	})
}

func TestRateIsBoundedAndRemembersTheBusy(t *testing.T) {
	r := NewRate(1, time.Hour)
	r.Allow(ann)
	other := netip.MustParseAddr("10.0.0.0")
	for range 3 * generationSize {
		other = other.Next()
		if !r.Allow(other) || r.Allow(ann) {
			t.Fatalf("wrong answer at %v", other)
		}
	}
	if held := len(r.young) + len(r.old); held > 2*generationSize {
		t.Errorf("%d addresses are remembered", held)
	}
}

func TestCounter(t *testing.T) {
	c := NewCounter(1)
	if !c.Acquire(ann) || c.Acquire(ann) || !c.Acquire(bob) {
		t.Fatal("each address should get one")
	}
	c.Release(ann)
	c.Release(bob)
	if len(c.held) != 0 || !c.Acquire(ann) {
		t.Errorf("after release it holds %v", c.held)
	}
}

func TestZeroIsNoLimit(t *testing.T) {
	r, c := NewRate(0, time.Minute), NewCounter(0)
	c.Release(ann)
	if !r.Allow(ann) || r.Spent(ann) || !c.Acquire(ann) {
		t.Error("refused")
	}
}
