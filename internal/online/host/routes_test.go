package host_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/host"
	"github.com/snake/snake/internal/online/webapp"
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

	if code, err := client.HostedRoom(t.Context(), s.Local); err == nil {
		t.Errorf("there is no room yet, but got %q", code)
	}
	s.SetRoom("BCD234")
	if code, err := client.HostedRoom(t.Context(), s.Local); code != "BCD234" {
		t.Errorf("the app is told %q, %v", code, err)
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
