package recorded

import (
	"bytes"
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

func decode(t *testing.T, data []byte) wire.Message {
	t.Helper()
	message, err := wire.Decode(data)
	if err != nil {
		t.Fatalf("%x: %v", data, err)
	}
	return message
}

// waitUntil also lets all that is due by then happen.
func waitUntil(at time.Time) {
	time.Sleep(time.Until(at))
	synctest.Wait()
}

// secrets maps recorded codes and tokens to those of this run, which are drawn at random.
type secrets map[string]string

func (s secrets) replaceIn(message []byte) []byte {
	for recorded, drawn := range s {
		message = bytes.ReplaceAll(message, []byte(recorded), []byte(drawn))
	}
	return message
}

func (s secrets) learn(recorded, drawn wire.Message) {
	was, _ := recorded.(*wire.Welcome)
	if now, ok := drawn.(*wire.Welcome); ok && was != nil {
		s[string(was.Code)], s[string(was.Token)] = string(now.Code), string(now.Token)
	}
}

// rawSocket is a connection whose messages are taken as bytes.
type rawSocket struct {
	*websocket.Conn
	// Pongs wait apart, since one may fall on the same instant as another message.
	pongs, others chan []byte
}

func newRawSocket(conn *websocket.Conn) *rawSocket {
	s := &rawSocket{conn, make(chan []byte, 1<<12), make(chan []byte, 1<<12)}
	go func() {
		for {
			_, data, err := conn.Read(context.Background())
			if err != nil {
				return
			}
			s.queueFor(data) <- data
		}
	}()
	return s
}

func (s *rawSocket) queueFor(data []byte) chan []byte {
	message, _ := wire.Decode(data)
	switch message.(type) {
	case *wire.Ping, *wire.Pong:
		return s.pongs
	}
	return s.others
}

func (s *rawSocket) send(t *testing.T, data []byte) {
	t.Helper()
	if err := s.Write(t.Context(), websocket.MessageBinary, data); err != nil {
		t.Fatal(err)
	}
}

// next returns the message that is to be compared with a recorded one.
func (s *rawSocket) next(t *testing.T, e Event) []byte {
	t.Helper()
	select {
	case data := <-s.queueFor(e.Message):
		return data
	default:
		t.Fatalf("at %v, %s lacks %s", e.At, e.Player, describe(e.Message))
		return nil
	}
}

func describe(data []byte) string {
	message, _ := wire.Decode(data)
	return fmt.Sprintf("%T %+v (%x)", message, message, data)
}

func TestTodaysServerAnswersAReleasedClientAsTheReleaseDid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := onlinetest.Serve(t, room.Config{Limits: room.DefaultLimits(), Seed: func() uint64 { return RoomSeed }})
		began, drawn, sockets := time.Now(), secrets{}, map[string]*rawSocket{}
		for _, e := range Room(t) {
			waitUntil(began.Add(e.At))
			switch socket := sockets[e.Player]; e.Action {
			case Dropped:
				_ = socket.CloseNow()
				delete(sockets, e.Player)
			case Sent:
				if socket == nil {
					//nolint:bodyclose // The socket owns the body.
					conn, _, err := websocket.Dial(t.Context(), onlinetest.URL+"/api/v1/socket", &websocket.DialOptions{HTTPClient: server.Line(0, 0).HTTP})
					if err != nil {
						t.Fatal(err)
					}
					socket = newRawSocket(conn)
					sockets[e.Player] = socket
				}
				socket.send(t, drawn.replaceIn(e.Message))
			case Received:
				got := socket.next(t, e)
				drawn.learn(decode(t, e.Message), decode(t, got))
				if want := drawn.replaceIn(e.Message); !bytes.Equal(got, want) {
					t.Fatalf("at %v, %s got %s\nwant %s", e.At, e.Player, describe(got), describe(want))
				}
			}
		}
		synctest.Wait()
		for player, socket := range sockets {
			if len(socket.others) > 0 {
				t.Errorf("%s also got %s", player, describe(<-socket.others))
			}
		}
	})
}
