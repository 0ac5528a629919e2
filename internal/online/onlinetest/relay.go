package onlinetest

import (
	"bytes"
	"math/rand/v2"
	"net"
	"time"
)

type packet struct {
	data []byte
	due  time.Time
}

// relay is one direction of a delaying proxy.
func relay(from, to net.Conn, delay func() time.Duration, await func()) {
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
		flight <- packet{bytes.Clone(buffer[:n]), time.Now().Add(delay())}
	}
}

// isOpen relies on a pipe refusing deadlines once either end has closed.
func isOpen(conn net.Conn) bool { return conn.SetDeadline(time.Time{}) == nil }

// delays gives each relay a generator of its own. With a shared one, the
// scheduler would decide which of two packets sent at once gets which delay.
func (l *Line) delays(stream int) func() time.Duration {
	random := rand.New(rand.NewPCG(uint64(l.number), uint64(stream)))
	return func() time.Duration {
		return l.roundTrip/2 - l.jitter + time.Duration(random.Int64N(int64(2*l.jitter)+1))
	}
}

func (l *Line) awaitThaw() {
	l.mu.Lock()
	thaw := l.thaw
	l.mu.Unlock()
	if thaw != nil {
		<-thaw
	}
}
