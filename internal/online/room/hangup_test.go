package room_test

import (
	"bufio"
	"net"
	"net/http"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

// resetConn is like a connection that the client has reset: writes fail, while
// what it sent before can still be read.
type resetConn struct {
	net.Conn
	reset *atomic.Bool
}

func (c resetConn) Write(data []byte) (int, error) {
	if c.reset.Load() {
		return 0, syscall.EPIPE
	}
	return c.Conn.Write(data)
}

type resetWriter struct {
	http.ResponseWriter
	reset *atomic.Bool
}

func (w resetWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	conn = resetConn{conn, w.reset}
	buffers.Writer.Reset(conn)
	return conn, buffers, nil
}

func TestALeaveCountsEvenAfterAWriteHasFailed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub, mux, reset := room.NewHub(room.Config{}), http.NewServeMux(), new(atomic.Bool)
		hub.Register(mux)
		s := &testServer{T: t, Server: onlinetest.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			mux.ServeHTTP(resetWriter{w, reset}, r)
		}))}
		s.move()
		ann := s.create()
		s.wantWelcome(ann)
		reset.Store(true)
		ann.say(&wire.Ping{})
		if ann.say(&wire.Leave{}); hub.Stats().Rooms != 0 {
			t.Error("the room was kept, as for a player who dropped out")
		}
	})
}
