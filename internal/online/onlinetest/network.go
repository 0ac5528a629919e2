// Package onlinetest gives tests a network in memory, with delays and faults,
// that runs under testing/synctest.
package onlinetest

import (
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snake/snake/internal/online/room"
)

// URL is the base URL of every Server. Nothing ever looks it up.
const URL = "http://snake.test"

// Server is a hub that only its own Lines reach.
type Server struct {
	*room.Hub
	listener *listener
	lines    []*Line
}

// Serve starts a server that lasts as long as the test. Unless config has a
// source of seeds, they are the same in every run.
func Serve(t *testing.T, config room.Config) *Server {
	t.Helper()
	if config.Seed == nil {
		config.Seed = fixedSeeds()
	}
	hub, mux := room.NewHub(config), http.NewServeMux()
	hub.Register(mux)
	s := ServeHandler(t, mux)
	s.Hub = hub
	t.Cleanup(func() {
		if err := hub.Shutdown(context.Background()); err != nil {
			t.Error(err)
		}
	})
	return s
}

// ServeHandler is [Serve] for a stand-in. The server has no Hub.
func ServeHandler(t *testing.T, handler http.Handler) *Server {
	t.Helper()
	s := &Server{listener: &listener{conns: make(chan net.Conn), closed: make(chan struct{})}}
	server := &http.Server{Handler: handler}
	go func() { _ = server.Serve(s.listener) }() // It ends with ErrServerClosed.
	t.Cleanup(func() {
		if err := server.Close(); err != nil {
			t.Error(err)
		}
		for _, line := range s.lines {
			line.Cut()
		}
		// Packets in flight keep their relays asleep.
		for _, line := range s.lines {
			time.Sleep(line.roundTrip + line.jitter)
		}
	})
	return s
}

func fixedSeeds() func() uint64 {
	var mu sync.Mutex
	seeds := rand.NewPCG(1, 1)
	return func() uint64 {
		mu.Lock()
		defer mu.Unlock()
		return seeds.Uint64()
	}
}

// UseByDefault makes a client [http.DefaultClient] for the length of a test,
// for code that has no other way onto the network in memory.
func UseByDefault(t *testing.T, client *http.Client) {
	t.Helper()
	usual := http.DefaultClient
	http.DefaultClient = client
	t.Cleanup(func() { http.DefaultClient = usual })
}

// Line is one address's way to a server.
type Line struct {
	// HTTP connects over the line.
	HTTP *http.Client

	server            *Server
	number            int
	roundTrip, jitter time.Duration

	mu    sync.Mutex
	dials int
	conns []net.Conn
	down  bool
	// thaw is open while the server's messages are held up.
	thaw chan struct{}
	// bothWays holds up the client's too.
	bothWays atomic.Bool
}

// Line returns a line from a new address. Each write is delayed by half the
// round trip, give or take up to jitter, but never overtakes another.
func (s *Server) Line(roundTrip, jitter time.Duration) *Line {
	l := &Line{server: s, number: len(s.lines) + 1, roundTrip: roundTrip, jitter: jitter}
	l.HTTP = &http.Client{Transport: &http.Transport{DialContext: l.dial, DisableKeepAlives: true}}
	s.lines = append(s.lines, l)
	return l
}

// Cut closes the line's connections, and refuses new ones until Mend.
func (l *Line) Cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.conns {
		_ = conn.Close() // A pipe always closes.
	}
	l.conns, l.down = nil, true
	l.release()
}

// Freeze stops taking what the server sends, without a word to either side.
func (l *Line) Freeze() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.thaw = make(chan struct{})
}

// Silence holds up both directions, without a word to either side.
func (l *Line) Silence() {
	l.Freeze()
	l.bothWays.Store(true)
}

// Mend undoes Cut, Freeze and Silence.
func (l *Line) Mend() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.down = false
	l.release()
}

func (l *Line) release() {
	l.bothWays.Store(false)
	if l.thaw != nil {
		close(l.thaw)
		l.thaw = nil
	}
}

func (l *Line) dial(context.Context, string, string) (net.Conn, error) {
	client, near := net.Pipe()
	far, server := net.Pipe()
	l.mu.Lock()
	l.dials++
	down, connection := l.down, l.dials
	l.conns = append(l.conns, near, far)
	l.mu.Unlock()
	if down {
		return nil, errors.New("the line is down")
	}
	select {
	case l.server.listener.conns <- peerConn{server, netip.AddrFrom4([4]byte{192, 0, 2, byte(l.number)})}:
	case <-l.server.listener.closed:
		return nil, net.ErrClosed
	}
	go relay(near, far, l.delays(2*connection), func() {
		if l.bothWays.Load() {
			l.awaitThaw()
		}
	})
	go relay(far, near, l.delays(2*connection+1), l.awaitThaw)
	return client, nil
}

type peerConn struct {
	net.Conn
	address netip.Addr
}

func (c peerConn) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(c.address, 1))
}

type listener struct {
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (*listener) Addr() net.Addr { return &net.TCPAddr{} }
