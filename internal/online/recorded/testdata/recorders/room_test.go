// This file is for the first release's internal/online/client: see record.sh.

package client

import (
	"encoding/binary"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

type recording struct {
	mu    sync.Mutex
	began time.Time
	lines strings.Builder
}

func (r *recording) add(player, way string, data []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	fmt.Fprintln(&r.lines, strings.TrimSpace(fmt.Sprintf("%v %s %s %x", time.Since(r.began), player, way, data)))
}

// tap records the WebSocket messages of one player.
type tap struct {
	http.RoundTripper
	*recording
	player string
}

func (t tap) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := t.RoundTripper.RoundTrip(r)
	if err == nil {
		response.Body = &tappedSocket{ReadWriteCloser: response.Body.(io.ReadWriteCloser), tap: t}
	}
	return response, err
}

type tappedSocket struct {
	io.ReadWriteCloser
	tap
	in, out []byte
}

func (s *tappedSocket) Read(p []byte) (int, error) {
	n, err := s.ReadWriteCloser.Read(p)
	s.in = s.frames("<", append(s.in, p[:n]...))
	return n, err
}

func (s *tappedSocket) Write(p []byte) (int, error) {
	s.out = s.frames(">", append(s.out, p...))
	return s.ReadWriteCloser.Write(p)
}

// frames records the whole frames in data, and returns the rest.
func (s *tappedSocket) frames(way string, data []byte) []byte {
	for len(data) >= 2 {
		at, size, mask := 2, int(data[1]&0x7f), []byte{0, 0, 0, 0}
		if size == 126 {
			at, size = 4, int(binary.BigEndian.Uint16(data[2:]))
		}
		if data[1]&0x80 != 0 {
			at, mask = at+4, data[at:at+4]
		}
		if len(data) < at+size {
			break
		}
		payload := make([]byte, size)
		for n := range payload {
			payload[n] = data[at+n] ^ mask[n%4]
		}
		s.add(s.player, way, payload)
		data = data[at+size:]
	}
	return data
}

func TestRecord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := onlinetest.Serve(t, room.Config{Limits: room.DefaultLimits(), Seed: func() uint64 { return 1 }})
		tb, r := newTable(t), &recording{began: time.Now()}
		// The pause keeps two players from ever speaking at the same instant.
		pause := func() { tb.pass(137 * time.Millisecond) }
		enter := func(name string, connect func(Config) (*Client, error)) *player {
			line := server.Line(0, 0)
			p := tb.add(name, &http.Client{Transport: tap{line.HTTP.Transport, r, name}}, connect)
			p.line = line
			pause()
			return p
		}
		ann := enter("Ann", func(c Config) (*Client, error) { return Create(c, onlinetest.URL, DefaultRules()) })
		join := func(c Config) (*Client, error) { return Join(c, ann.lobby.Link, "") }
		bo := enter("Bo", join)
		enter("Eve", func(c Config) (*Client, error) { return Join(c, "BCD234", onlinetest.URL) })
		dan := enter("Dan", func(c Config) (*Client, error) { return Quick(c, onlinetest.URL) })
		sue := enter("Sue", join)

		own := DefaultRules()
		own.Mode, own.Apples, own.BuiltIn = engine.Arcade, 5, false
		own.Map = engine.Map{
			Name: "Gates", Size: engine.Size{Width: 16, Height: 16}, Walls: []engine.Cell{{X: 8, Y: 8}},
			Portals: []engine.Portal{{A: engine.Cell{X: 1, Y: 1}, B: engine.Cell{X: 14, Y: 14}}},
		}
		for _, act := range []func(){
			dan.Leave, sue.Spectate,
			func() { bo.SetRivals(1, bot.Gentle) },
			func() { ann.SetRivals(2, bot.Ruthless) },
			func() { ann.SetRivals(0, bot.Sharp) },
			func() { ann.SetRules(own) },
			func() { bo.Ready(true) },
			func() { ann.Ready(true) },
			func() { r.add("Bo", "x", nil); bo.line.Cut(); bo.line.Mend() },
		} {
			act()
			pause()
		}
		ann.autopilot(bot.Sharp)
		bo.autopilot(bot.Sharp)
		tb.until("a long round", func() bool { return ann.at(40) })
		bo.onFrame = nil
		tb.until("the end", func() bool { return ann.in(wire.Finished) && ann.frame().Phase == match.Over })
		for _, act := range []func(){func() {}, sue.Sit, bo.Leave, ann.Leave, sue.Leave} {
			act()
			pause()
		}
		if err := os.WriteFile(os.Getenv("RECORDING"), []byte(r.lines.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	})
}
