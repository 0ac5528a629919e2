//go:build linux

package e2e

import (
	"io"
	"net"
	"sync"
	"testing"
)

// proxy passes connections on to a server on loopback, and can fall silent without closing them.
type proxy struct {
	url  string
	gate sync.RWMutex
}

func newProxy(t *testing.T, server string) *proxy {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	p := &proxy{url: "http://" + listener.Addr().String()}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", server)
			if err != nil {
				_ = near.Close()
				continue
			}
			go p.relay(near, far)
			go p.relay(far, near)
		}
	}()
	return p
}

// relay ends when either side hangs up, as the server does at the end of the test.
func (p *proxy) relay(from, to net.Conn) {
	_, _ = io.Copy(gatedWriter{to, &p.gate}, from)
	_ = to.Close()
}

// silence holds up all that is sent until mend is called.
func (p *proxy) silence() (mend func()) {
	p.gate.Lock()
	return p.gate.Unlock
}

type gatedWriter struct {
	to   io.Writer
	gate *sync.RWMutex
}

func (w gatedWriter) Write(data []byte) (int, error) {
	w.gate.RLock()
	defer w.gate.RUnlock()
	return w.to.Write(data)
}
