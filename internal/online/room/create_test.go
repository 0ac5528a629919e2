package room_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

type answer struct {
	status     int
	Code       wire.Code
	URL, Error string
}

func post(t *testing.T, hub *room.Hub, body string) answer {
	t.Helper()
	mux, recorder := http.NewServeMux(), httptest.NewRecorder()
	hub.Register(mux)
	mux.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, onlinetest.URL+wire.RoomsPath, strings.NewReader(body)))
	a := answer{status: recorder.Code}
	if err := json.NewDecoder(recorder.Body).Decode(&a); err != nil {
		t.Fatal(err)
	}
	return a
}

func (s *testServer) post(body string) answer { return post(s.T, s.Hub, body) }

func TestCreate(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		if a := s.post(""); a.status != http.StatusCreated || a.URL != onlinetest.URL+"/r/"+string(a.Code) {
			s.Errorf("an empty body gave %+v", a)
		}
		a := s.post(`{"mode":"arcade","difficulty":"easy","speed":4,"size":"32x20","map":"Cage","rivals":2}`)
		g := s.greet(wire.Hello{Code: a.Code})
		rules := last[*wire.Board](g).Rules
		if rules.Mode != engine.Arcade || rules.Edges != engine.Wrap || rules.Speed != 4 || rules.Width != 32 || rules.Name != "cage" ||
			len(g.lobby().Members) != 3 || !g.me().Host {
			s.Errorf("the room has %+v and %+v", rules, g.lobby())
		}
	})
}

func TestCreateNamesWhatIsWrong(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		for body, want := range map[string]answer{
			`{"mode":"x"}`:             {status: 400, Error: "classic, arcade, rush"},
			`{"twists":"zen"}`:         {status: 400, Error: "zen"},
			`{"twists":"nope"}`:        {status: 400, Error: "bricks, warp"},
			`{"speed":-1}`:             {status: 400, Error: "from 0 to 10"},
			`{"rivals":8}`:             {status: 400, Error: "from 0 to 7"},
			`{"colour":1}`:             {status: 400, Error: "colour"},
			strings.Repeat(" ", 40000): {status: 413, Error: "more than"},
		} {
			if got := s.post(body); got.status != want.status || !strings.Contains(got.Error, want.Error) {
				s.Errorf("%.20q gave %+v", body, got)
			}
		}
		for range room.DefaultLimits().RoomsPerAddress {
			s.post("")
		}
		if got := s.post(""); got.status != http.StatusTooManyRequests {
			s.Errorf("a room too many gave %+v", got)
		}
	})
}

func FuzzCreate(f *testing.F) {
	f.Add(`{"size":"5x5","map":"grid","apples":5,"strength":"gentle","walls":"wrap"}`)
	f.Fuzz(func(t *testing.T, body string) {
		hub := room.NewHub(room.Config{})
		if a := post(t, hub, body); (a.status == http.StatusCreated) != (a.Code != "" && a.Error == "") {
			t.Errorf("got %+v", a)
		}
		if err := hub.Shutdown(t.Context()); err != nil {
			t.Error(err)
		}
	})
}

// FuzzRules plays a match under any rules that the hub accepts.
func FuzzRules(f *testing.F) {
	own := sized("Mine", 9)
	own.BuiltIn, own.Walls, own.Portals = false, []wire.Cell{40}, []wire.Portal{{A: 0, B: 80}}
	f.Add(wire.Encode(&wire.SetRules{Rules: own}))
	f.Add(wire.Encode(&wire.SetRules{Rules: sized("open", 5)}))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, _ := wire.Decode(data)
		chosen, ok := m.(*wire.SetRules)
		if !ok {
			return
		}
		simulate(t, nil, func(s *testServer) {
			g := s.greet(wire.Hello{Intent: wire.Create, Rules: chosen.Rules, Rivals: wire.Rivals{Count: len(data)%7 + 1}})
			if g.say(&wire.Ready{Ready: true}); g.lobby() == nil {
				return
			}
			pass(2 * wire.Silence)
			s.wantWelcome(g)
			if _, err := last[*wire.Round](g).Opening(); err != nil {
				s.Error(err)
			}
		})
	})
}
