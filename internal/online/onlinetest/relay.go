package onlinetest

import (
	"bytes"
	"net"
	"time"
)

type packet struct {
	data []byte
	due  time.Time
}

// relay is one direction of a delaying proxy.
func (l *Line) relay(from, to net.Conn, await func()) {
	flight := make(chan packet, 4096)
	go func() {
		for p := range flight {
			// After a failure the rest is dropped at once.
			if isOpen(to) {
				time.Sleep(time.Until(p.due))
				_, _ = to.Write(p.data)
			}
		}
		_ = to.Close()
	}()
	defer close(flight)
	buffer := make([]byte, 4096)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		await()
		flight <- packet{bytes.Clone(buffer[:n]), time.Now().Add(l.delay())}
	}
}

// isOpen relies on a pipe refusing deadlines once either end has closed.
func isOpen(conn net.Conn) bool { return conn.SetDeadline(time.Time{}) == nil }

func (l *Line) delay() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.roundTrip/2 - l.jitter + time.Duration(l.random.Int64N(int64(2*l.jitter)+1))
}

func (l *Line) awaitThaw() {
	l.mu.Lock()
	thaw := l.thaw
	l.mu.Unlock()
	if thaw != nil {
		<-thaw
	}
}
