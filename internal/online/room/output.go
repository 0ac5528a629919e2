package room

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"math"
	"net"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/snake/snake/internal/online/wire"
)

const (
	// maxQueued is how many messages may wait for a slow client.
	maxQueued = 256
	// bufferSize holds a client's usual messages, and any control frame whole.
	bufferSize = 256
)

// frame is a message as it goes over a socket. The WebSocket library would
// frame it again for each receiver, and wait for each to take it.
type frame struct {
	bytes   []byte
	payload int
}

// frameOf makes an unmasked, final, binary frame (RFC 6455, section 5.2).
func frameOf(m wire.Message) frame {
	const finalBinary, length16, length64 = 0x82, 126, 127
	payload := wire.Encode(m)
	size := len(payload)
	header := append(make([]byte, 0, size+10), finalBinary)
	switch {
	case size < length16:
		header = append(header, byte(size))
	case size <= math.MaxUint16:
		header = binary.BigEndian.AppendUint16(append(header, length16), uint16(size))
	default:
		header = binary.BigEndian.AppendUint64(append(header, length64), uint64(size))
	}
	return frame{append(header, payload...), size}
}

// output is a socket whose writes never wait. They go straight to the system
// while it has room, and otherwise to a goroutine that lasts until it has caught up.
type output struct {
	net.Conn
	direct directWriter
	// writers counts that goroutine.
	writers sync.WaitGroup
	failed  atomic.Bool

	mu sync.Mutex
	// queue begins with the bytes that the goroutine is writing.
	queue [][]byte
}

// put reports false if too much is waiting. data must not change afterwards.
func (o *output) put(data []byte) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.failed.Load():
		// The reader hangs up, once it has taken what came before: perhaps a Leave.
	case len(o.queue) > maxQueued:
		return false
	case len(o.queue) > 0:
		o.queue = append(o.queue, data)
	default:
		if rest := data[o.direct.write(data):]; len(rest) > 0 {
			o.queue = append(o.queue, rest)
			o.writers.Go(func() { o.drain(rest) })
		}
	}
	return true
}

func (o *output) drain(data []byte) {
	for data != nil {
		if _, err := o.Conn.Write(data); err != nil {
			o.failed.Store(true)
			return
		}
		data = o.next()
	}
}

func (o *output) next() []byte {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.queue = o.queue[1:]; len(o.queue) > 0 {
		return o.queue[0]
	}
	o.queue = nil
	return nil
}

// Write takes the library's own frames: pongs, and the one that closes.
func (o *output) Write(data []byte) (int, error) {
	if !o.put(bytes.Clone(data)) {
		return 0, net.ErrClosed
	}
	return len(data), nil
}

// finish closes the socket, and waits for its goroutine.
func (o *output) finish() {
	o.mu.Lock()
	o.failed.Store(true)
	o.mu.Unlock()
	_ = o.Close() // It may be closed already.
	o.writers.Wait()
}

// hijacker gives the WebSocket library an output in place of a request's socket.
type hijacker struct {
	http.ResponseWriter
	output *output
}

func (h hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.output.Conn = conn
	h.output.direct.attach(conn)
	// The HTTP server's buffers would be 8 KB for each player.
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, bufferSize)
	}
	return h.output, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.output, bufferSize)), nil
}
