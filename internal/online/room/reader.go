package room

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/snake/snake/internal/online/wire"
)

const (
	// changesPerSecond paces changes to a lobby, each of which goes to everybody.
	changesPerSecond = 15
	changesAtOnce    = 60
	// A board counts as one more change for every cellsPerChange that it has.
	cellsPerChange = 3000
)

// reader is the reading side of a connection.
type reader struct {
	*connection
	messages, changes *rate.Limiter
}

func (h *Hub) serveSocket(w http.ResponseWriter, request *http.Request) {
	if !h.trackSocket() {
		http.Error(w, wire.Refuse(wire.ServerStopped).Text, http.StatusServiceUnavailable)
		return
	}
	c := &connection{hub: h, address: h.config.Proxies.Address(request)}
	// Any page may connect: there is no cookie or other credential to borrow.
	socket, err := websocket.Accept(hijacker{w, &c.output}, request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		h.sockets.Done()
		return // Accept has answered.
	}
	socket.SetReadLimit(-1)
	c.socket = socket
	c.versions = h.config.Versions.OrNewest().Common(wire.Announced(request.URL.Query()))
	// Returning frees what the HTTP server holds for the request.
	go func() {
		defer h.sockets.Done()
		// This goroutine is beyond the HTTP server's own guard.
		defer func() {
			if cause := recover(); cause != nil {
				logPanic(h.config.Logger, "connection failed", cause)
			}
		}()
		h.serve(c)
	}()
}

func (h *Hub) trackSocket() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing.Err() != nil {
		return false
	}
	h.sockets.Add(1)
	return true
}

func (h *Hub) serve(c *connection) {
	h.count.connections.Add(1)
	defer h.count.connections.Add(-1)
	ctx, hangUp := context.WithCancel(context.Background())
	c.hangUp = hangUp
	context.AfterFunc(ctx, func() { _ = c.socket.CloseNow() })
	defer context.AfterFunc(h.closing, func() { c.closeWith(wire.Refuse(wire.ServerStopped)) })()
	defer c.output.finish()
	defer hangUp()

	// These refusals come over the socket because a browser cannot read a status.
	switch {
	case !h.requests.Allow(c.address):
		c.refuse(wire.Refuse(wire.TooManyRequests))
	case !h.connections.Acquire(c.address):
		c.refuse(wire.Refuse(wire.TooManyConnections))
	default:
		defer h.connections.Release(c.address)
	}
	in := reader{c, rate.NewLimiter(rate.Inf, 0), rate.NewLimiter(changesPerSecond, changesAtOnce)}
	if each := h.config.Limits.MessagesPerSecond; each > 0 {
		in.messages = rate.NewLimiter(rate.Limit(each), 2*each)
	}
	defer in.inRoom((*room).drop)
	in.listen()
}

func (in reader) listen() {
	watchdog := time.AfterFunc(wire.Silence, in.hangUp)
	defer watchdog.Stop()
	for {
		data, err := in.read()
		if err != nil {
			return
		}
		if in.closing.Load() {
			continue
		}
		watchdog.Reset(wire.Silence)
		in.hub.count.messagesReceived.Add(1)
		if refused := in.handle(data); refused != nil {
			in.refuse(refused)
			if refused.Reason != wire.Denied {
				in.inRoom((*room).leave)
			}
		}
	}
}

func (in reader) handle(data []byte) (refused *wire.Refusal) {
	if !in.messages.Allow() {
		return wire.Refuse(wire.TooManyMessages)
	}
	message, err := wire.Decode(data)
	if err != nil {
		return undecodable(err)
	}
	place := in.place.Load()
	if place == nil {
		if hello, ok := message.(*wire.Hello); ok {
			return in.hub.admit(in.connection, hello)
		}
		return wire.Refuse(wire.Unreadable)
	}
	switch message := message.(type) {
	case *wire.Ping:
		in.send(frameOf(&wire.Pong{Sent: message.Sent, Clock: place.room.clock()}))
	case *wire.Here:
		in.inRoom(func(r *room, m *member) { r.hear(m, message) })
	case *wire.Leave:
		in.inRoom((*room).leave)
		in.hangUp()
	case *wire.SetRules:
		refused = in.setRules(message.Rules)
	default:
		if _, turn := message.(*wire.Turn); !turn && !in.changes.Allow() {
			return wire.Refuse(wire.TooManyChanges)
		}
		in.inRoom(func(r *room, m *member) { refused = r.handle(m, message) })
	}
	return refused
}

// setRules does the slow part outside the room's lock.
func (in reader) setRules(rules wire.Rules) (refused *wire.Refusal) {
	if in.inRoom(func(r *room, m *member) { refused = r.mayChoose(m) }); refused != nil {
		return refused
	}
	if rules.Needs() > in.versions.Rules {
		return wire.Refuse(wire.Unreadable)
	}
	if !in.changes.AllowN(time.Now(), 1+rules.Width*rules.Height/cellsPerChange) || isLargeCustomMap(rules) && !in.hub.largeMaps.Allow(in.address) {
		return wire.Refuse(wire.TooManyChanges)
	}
	b, err := newBoard(rules)
	if err != nil {
		return badRules(wire.Denied, err)
	}
	in.inRoom(func(r *room, m *member) { refused = r.setBoard(m, b) })
	return refused
}

// inRoom acts under the room's lock, if this is still a member's connection.
func (in reader) inRoom(act func(*room, *member)) {
	for tried := (*place)(nil); ; {
		at, acted := in.place.Load(), false
		if at == tried {
			return
		}
		at.room.locked(func() {
			if acted = at.member.conn == in.connection; acted {
				act(at.room, at.member)
			}
		})
		if acted {
			return
		}
		tried = at // Quick match may have moved the member meanwhile.
	}
}
