package room

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"testing"

	"github.com/coder/websocket"

	"github.com/snake/snake/internal/online/wire"
)

// The messages are all written before any is read, and are more than the system holds.
func TestMessagesOfEverySizeArriveInOrderOverAFullSocket(t *testing.T) {
	var sent []wire.Message
	for range 8 {
		for _, size := range []int{1, 100, 107, 108, 109, 110, 65_515, 65_516, 65_517, 65_518, 1 << 20} {
			history := make(wire.History, size)
			history[size-1] = byte(len(sent))
			sent = append(sent, &wire.Round{Rules: wire.DefaultRules(), History: history, Pace: wire.Pace{Span: wire.CountStep}})
		}
	}
	out, written := new(output), make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(written)
		if _, err := websocket.Accept(hijacker{w, out}, r, nil); err != nil {
			t.Error(err)
			return
		}
		for _, m := range sent {
			if !out.put(frameOf(m).bytes) {
				t.Error("the queue is full")
			}
		}
	}))
	defer server.Close()
	conn, err := wire.Dial(t.Context(), server.URL, wire.FirstVersions, server.Client())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	<-written
	defer out.finish()
	for n, want := range sent {
		if got, _, err := conn.Receive(t.Context()); err != nil || !reflect.DeepEqual(wire.Encode(got), wire.Encode(want)) {
			t.Fatalf("message %d differs: %v", n, err)
		}
	}
}
