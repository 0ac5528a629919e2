package recorded

import (
	"bytes"
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/wire"
)

// outcome is what a player has been shown.
type outcome struct {
	roundsEnded    int
	notice, reason string
}

// player is today's client, made to do what a recorded one did.
type player struct {
	*client.Client
	source match.Source

	mu  sync.Mutex
	saw outcome
}

func (p *player) post(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
}

func (p *player) start(t *testing.T, hello *wire.Hello, through *http.Client) {
	t.Helper()
	config := client.Config{Name: hello.Name, HTTP: through, Post: p.post, OnLobby: func(l client.Lobby) {
		p.saw.notice, p.saw.reason = p.saw.notice+l.Notice.String(), l.Reason.String()
		if l.Status == client.Connected && l.NewestRules != 1 {
			t.Errorf("a released server is taken to play rules of version %d", l.NewestRules)
		}
	}}
	var err error
	switch hello.Intent {
	case wire.Create:
		p.Client, err = client.Create(config, onlinetest.URL, rulesOf(hello.Rules))
	case wire.Quick:
		p.Client, err = client.Quick(config, onlinetest.URL)
	case wire.Join:
		p.Client, err = client.Join(config, string(hello.Code), onlinetest.URL)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.Leave(); <-p.Done() })
	over := false
	p.source = p.Watch(match.NewMailbox(p.post, func(frames []match.Frame) {
		for _, frame := range frames {
			if frame.Phase == match.Over && !over {
				p.saw.roundsEnded++
			}
			over = frame.Phase == match.Over
		}
	}))
}

func rulesOf(r wire.Rules) client.Rules {
	setup := r.Setup()
	return client.Rules{Rules: setup.Rules, Map: setup.Map, BuiltIn: r.BuiltIn}
}

// do asks for a message. A client sends pings, and later hellos, by itself.
func (p *player) do(message wire.Message) {
	switch m := message.(type) {
	case *wire.Ready:
		p.Ready(m.Ready)
	case *wire.Sit:
		if m.Seated {
			p.Sit()
		} else {
			p.Spectate()
		}
	case *wire.SetRules:
		p.SetRules(rulesOf(m.Rules))
	case *wire.SetRivals:
		p.SetRivals(m.Rivals.Count, m.Rivals.Strength)
	case *wire.Turn:
		p.source.Steer(m.Snake, m.Direction)
	case *wire.Leave:
		p.Leave()
	}
}

// replayTo plays the released server's part towards today's client.
func replayTo(t *testing.T, events []Event) outcome {
	t.Helper()
	accepted := make(chan *rawSocket, 8)
	server := onlinetest.ServeHandler(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil && r.URL.Path == "/api/v1/socket" {
			accepted <- newRawSocket(conn)
		}
	}))
	p, began := new(player), time.Now().Add(-events[0].At)
	p.start(t, decode(t, events[0].Message).(*wire.Hello), server.Line(0, 0).HTTP)
	var socket *rawSocket
	for _, e := range events {
		if waitUntil(began.Add(e.At)); len(accepted) > 0 {
			socket = <-accepted
		}
		switch e.Action {
		case Dropped:
			_ = socket.CloseNow()
		case Received:
			socket.send(t, e.Message)
		case Sent:
			p.do(decode(t, e.Message))
			synctest.Wait()
			if got := socket.next(t, e); !bytes.Equal(got, e.Message) {
				t.Fatalf("at %v it sent %s\nwant %s", e.At, describe(got), describe(e.Message))
			}
		}
	}
	if synctest.Wait(); len(socket.others) > 0 {
		t.Errorf("it also sent %s", describe(<-socket.others))
	}
	return p.saw
}

func TestTodaysClientSpeaksToAReleasedServerAsTheReleaseDid(t *testing.T) {
	for name, want := range map[string]outcome{
		"Ann": {roundsEnded: 3},
		"Bo":  {roundsEnded: 3, notice: "Only the host can change that."},
		"Sue": {roundsEnded: 3},
		"Dan": {},
		"Eve": {reason: "There is no room with that code. It may have closed."},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				events := slices.DeleteFunc(Room(t), func(e Event) bool { return e.Player != name })
				if got := replayTo(t, events); got != want {
					t.Errorf("got %+v, want %+v", got, want)
				}
			})
		})
	}
}
