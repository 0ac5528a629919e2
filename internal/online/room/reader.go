package room

import (
	"context"
	"net/http"
	"sync"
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

// visit is the reading side of a connection.
type visit struct {
	*peer
	messages, changes *rate.Limiter
}

func (h *Hub) serveSocket(w http.ResponseWriter, request *http.Request) {
	if !h.beginVisit() {
		http.Error(w, shuttingDown.Text, http.StatusServiceUnavailable)
		return
	}
	// Any page may connect: there is no cookie or other credential to borrow.
	socket, err := websocket.Accept(w, request, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		h.visits.Done()
		return // Accept has answered.
	}
	socket.SetReadLimit(-1)
	p := &peer{hub: h, address: h.config.Proxies.Address(request), socket: socket, outbox: make(chan []byte, backlog)}
	// Returning frees what the HTTP server holds for the request.
	go func() {
		defer h.visits.Done()
		// This goroutine is beyond the HTTP server's own guard.
		defer func() {
			if cause := recover(); cause != nil {
				logPanic(h.config.Logger, "connection failed", cause)
			}
		}()
		h.serve(p)
	}()
}

func (h *Hub) beginVisit() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing.Err() != nil {
		return false
	}
	h.visits.Add(1)
	return true
}

func (h *Hub) serve(p *peer) {
	h.count.connections.Add(1)
	defer h.count.connections.Add(-1)
	ctx, hangUp := context.WithCancel(context.Background())
	p.hangUp = hangUp
	context.AfterFunc(ctx, func() { _ = p.socket.CloseNow() })
	defer context.AfterFunc(h.closing, func() { p.dismiss(shuttingDown) })()
	var writer sync.WaitGroup
	writer.Go(func() { p.write(ctx) })
	defer writer.Wait()
	defer hangUp()

	// These refusals come over the socket because a browser cannot read a status.
	switch {
	case !h.requests.Allow(p.address):
		p.refuse(tooManyRequests)
	case !h.connections.Acquire(p.address):
		p.refuse(tooManyConnections)
	default:
		defer h.connections.Release(p.address)
	}
	v := visit{p, rate.NewLimiter(rate.Inf, 0), rate.NewLimiter(changesPerSecond, changesAtOnce)}
	if each := h.config.Limits.MessagesPerSecond; each > 0 {
		v.messages = rate.NewLimiter(rate.Limit(each), 2*each)
	}
	defer v.inRoom((*room).drop)
	v.listen()
}

func (v visit) listen() {
	watchdog := time.AfterFunc(wire.Silence, v.hangUp)
	defer watchdog.Stop()
	for {
		data, err := v.read()
		if err != nil {
			return
		}
		if v.parting.Load() {
			continue
		}
		watchdog.Reset(wire.Silence)
		v.hub.count.messagesReceived.Add(1)
		if refused := v.heed(data); refused != nil {
			v.refuse(refused)
			if refused.Reason != wire.Denied {
				v.inRoom((*room).leave)
			}
		}
	}
}

func (v visit) heed(data []byte) (refused *wire.Refusal) {
	if !v.messages.Allow() {
		return tooFast
	}
	message, err := wire.Decode(data)
	if err != nil {
		return undecodable(err)
	}
	if v.room == nil {
		if hello, ok := message.(*wire.Hello); ok {
			return v.hub.admit(v.peer, hello)
		}
		return malformed
	}
	switch message := message.(type) {
	case *wire.Ping:
		v.send(wire.Encode(&wire.Pong{Sent: message.Sent, Clock: v.room.clock()}))
	case *wire.Leave:
		v.inRoom((*room).leave)
		v.hangUp()
	case *wire.SetRules:
		refused = v.setRules(message.Rules)
	default:
		if _, turn := message.(*wire.Turn); !turn && !v.changes.Allow() {
			return tooManyChanges
		}
		v.inRoom(func(r *room, m *member) { refused = r.heed(m, message) })
	}
	return refused
}

// setRules does the slow part outside the room's lock.
func (v visit) setRules(rules wire.Rules) (refused *wire.Refusal) {
	if v.inRoom(func(r *room, m *member) { refused = r.mayChoose(m) }); refused != nil {
		return refused
	}
	if !v.changes.AllowN(time.Now(), 1+rules.Width*rules.Height/cellsPerChange) || isDear(rules) && !v.hub.dearMaps.Allow(v.address) {
		return tooManyChanges
	}
	b, err := newBoard(rules)
	if err != nil {
		return badRules(wire.Denied, err)
	}
	v.inRoom(func(r *room, m *member) { refused = r.setBoard(m, b) })
	return refused
}

// inRoom acts under the room's lock, if this is still a member's connection.
func (v visit) inRoom(act func(*room, *member)) {
	if v.room == nil {
		return
	}
	v.room.locked(func() {
		if v.member.peer == v.peer {
			act(v.room, v.member)
		}
	})
}
