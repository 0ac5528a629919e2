//go:build !unix

package room

import "net"

// directWriter writes nothing, since sockets here have no write that never waits.
type directWriter struct{}

func (*directWriter) attach(net.Conn) {}

func (*directWriter) write([]byte) int { return 0 }
