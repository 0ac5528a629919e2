//go:build unix

package room

import (
	"net"
	"syscall"
)

// directWriter writes what a socket takes without waiting. It is for one goroutine at a time.
type directWriter struct {
	// raw is nil for a connection that is not the system's.
	raw syscall.RawConn
	// try is made once, and works on data and written, so that a write allocates nothing.
	try     func(fd uintptr) bool
	data    []byte
	written int
}

func (d *directWriter) attach(conn net.Conn) {
	if tcp, ok := conn.(*net.TCPConn); ok {
		d.raw, _ = tcp.SyscallConn() // Without it, nothing is written directly.
	}
	d.try = func(fd uintptr) bool {
		d.written, _ = syscall.Write(int(fd), d.data)
		return true
	}
}

// write returns how many bytes went. A fault shows when the rest is written in the usual way.
func (d *directWriter) write(data []byte) int {
	if d.raw == nil {
		return 0
	}
	d.data, d.written = data, 0
	_ = d.raw.Write(d.try)
	d.data = nil
	return max(d.written, 0)
}
