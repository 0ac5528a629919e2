package host_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/discovery"
	"github.com/snake/snake/internal/online/host"
	"github.com/snake/snake/internal/online/webapp"
	"github.com/snake/snake/internal/online/wire"
)

func TestTheAddressAloneLeadsToTheHostsRoom(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(packer, "the game")
	_ = packer.Close()
	s, err := host.Listen(host.Config{Web: webapp.FromArchive(fstest.MapFS{"index.html.gz": {Data: packed.Bytes()}})}, "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()

	if room, err := client.HostedRoom(t.Context(), s.Local); err == nil {
		t.Errorf("there is no room yet, but got %q", room)
	}
	s.SetRoom(wire.HostedRoom{Code: "BCD234", Name: "Ann\n"})
	if room, err := client.HostedRoom(t.Context(), s.Local); room.Code != "BCD234" {
		t.Errorf("the app is told %q, %v", room, err)
	}
	games, err := discovery.OneHost(s.Local).Search(t.Context(), 0)
	if len(games) != 1 || games[0].Name != "Ann" || games[0].URL() != s.Local+"/r/BCD234" {
		t.Errorf("its page finds %v, %v", games, err)
	}
	for path, want := range map[string]string{"": "/r/BCD234", "/?play": "/", "/r/index.html": "/index.html"} {
		response, err := http.Get(s.Local + path)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if got := response.Request.URL.Path; got != want || string(body) != "the game" {
			t.Errorf("%q leads to %q at %s, want the game at %s", path, body, got, want)
		}
	}
}
