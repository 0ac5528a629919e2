package battlesnake

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/arena"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/version"
)

// patient is a timeout that only a silent bot meets.
const patient = time.Minute

// mock returns a bot on loopback, under a path, whose answer to each POST comes from a function.
func mock(t *testing.T, timeout time.Duration, answer func(w http.ResponseWriter, r *http.Request, told state)) *Bot {
	t.Helper()
	routes := http.NewServeMux()
	routes.HandleFunc("GET /bot/{$}", func(w http.ResponseWriter, _ *http.Request) { say(w, `{"apiversion": "1"}`) })
	routes.HandleFunc("POST /bot/{call}", func(w http.ResponseWriter, r *http.Request) {
		var told state
		if data, err := io.ReadAll(r.Body); err == nil && json.Unmarshal(data, &told) == nil {
			answer(w, r, told)
		}
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	b, err := New(server.URL+"/bot", timeout)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}

func say(w io.Writer, text string) { _, _ = io.WriteString(w, text) }

// playOnce returns the result of one game, and its last position as its replay gives it.
func playOnce(t *testing.T, setup engine.Setup, entrants ...arena.Entrant) (result arena.Result, final *engine.Game) {
	t.Helper()
	result, err := arena.Contest{Setup: setup, Entrants: entrants, Games: 1, Played: func(_ int, r *replay.Replay) (err error) {
		final, err = r.Verify()
		return err
	}}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result, final
}

func TestABotIsToldTheGameFromTheBottomLeft(t *testing.T) {
	setup := enginetest.Open(7, 9, 1)
	setup.Map.Walls = []engine.Cell{{X: 0, Y: 1}}
	game := enginetest.New(t, setup)
	apple := slices.Collect(game.Apples())[0]
	got, _ := json.Marshal((&seat{bot: &Bot{timeout: DefaultTimeout}, id: "g", names: []string{"Ada"}}).state(game))
	food, _ := json.Marshal(point{apple.X, 8 - apple.Y})
	const you = `{"id":"snake-1","name":"Ada","health":100,"body":[{"x":3,"y":4},{"x":3,"y":3},{"x":3,"y":2}],"head":{"x":3,"y":4},` +
		`"length":3,"latency":"0","shout":"","customizations":{"color":"#888888","head":"default","tail":"default"}}`
	want := `{"game":{"id":"g","map":"standard","source":"custom","timeout":500,"ruleset":{"name":"solo","version":"snake ` + version.Number +
		`","settings":{"foodSpawnChance":0,"minimumFood":1,"hazardDamagePerTurn":100}}},"turn":0,` +
		`"board":{"width":7,"height":9,"snakes":[` + you + `],"food":[` + string(food) + `],"hazards":[{"x":0,"y":7}]},"you":` + you + `}`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestABotSteersFromStartToEnd(t *testing.T) {
	var calls []string
	var health []int
	b := mock(t, patient, func(w http.ResponseWriter, r *http.Request, told state) {
		calls, health = append(calls, r.PathValue("call")), append(health, told.You.Health)
		say(w, `{"move": "`+[]string{"left", "down", "down", "down"}[min(told.Turn, 3)]+`", "shout": "hi"}`)
	})
	if err := b.Greet(t.Context()); err != nil {
		t.Fatal(err)
	}
	result, final := playOnce(t, enginetest.Open(5, 5, 2), b.Entrant())
	if s := final.Snake(0); s.Head != (engine.Cell{X: 1, Y: 4}) || s.Cause != engine.HitWall || s.Apples != 1 || result.Missed[0].Count != 0 {
		t.Errorf("it ended as %+v, and %+v", s, result)
	}
	// Its first move eats the apple.
	if got := strings.Join(calls, " "); got != "start move move move move end" || !reflect.DeepEqual(health, []int{100, 100, 100, 99, 98, 0}) {
		t.Errorf("the calls were %q, with the health %v", got, health)
	}
}

func TestABadAnswerCostsOneMoveAndNothingMore(t *testing.T) {
	for cause, answer := range map[string]http.HandlerFunc{
		"is not JSON":    func(w http.ResponseWriter, _ *http.Request) { say(w, "<html>") },
		`"north" is not`: func(w http.ResponseWriter, _ *http.Request) { say(w, `{"move": "north"}`) },
		"status 500": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"move": "left"}`, http.StatusInternalServerError)
		},
		"status 307": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "/bot/other", http.StatusTemporaryRedirect)
		},
		"EOF": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"over 64 KB": func(w http.ResponseWriter, _ *http.Request) {
			say(w, `{"move": "left", "shout": "`+strings.Repeat("a", 1<<20)+`"}`)
		},
	} {
		b := mock(t, patient, func(w http.ResponseWriter, r *http.Request, told state) {
			if told.Turn == 0 {
				answer(w, r)
			} else {
				say(w, `{"move": "right"}`)
			}
		})
		result, final := playOnce(t, enginetest.Open(5, 5, 1), b.Entrant())
		missed := result.Missed[0]
		if head := final.Snake(0).Head; head != (engine.Cell{X: 4, Y: 1}) || missed.Count != 1 || !strings.Contains(missed.First.Error(), cause) {
			t.Errorf("%s: it ended at %v, and missed %+v", cause, head, missed)
		}
	}
}

func TestABotThatNeverFinishesAnAnswerGoesStraightOn(t *testing.T) {
	for _, beginning := range []string{"", `{"move": "le`} {
		b := mock(t, 10*time.Millisecond, func(w http.ResponseWriter, r *http.Request, _ state) {
			if say(w, beginning); beginning != "" {
				_ = http.NewResponseController(w).Flush()
			}
			<-r.Context().Done()
		})
		result, final := playOnce(t, enginetest.Open(5, 5, 1), b.Entrant())
		if missed := result.Missed[0]; missed.Count != 3 || missed.First.Error() != "it took over 10ms" || final.Snake(0).Head != (engine.Cell{X: 2}) {
			t.Errorf("it ended as %+v, and missed %+v", final.Snake(0), missed)
		}
	}
}

func TestBotsAreAskedAtTheSameTime(t *testing.T) {
	var both sync.WaitGroup
	both.Add(2)
	b := mock(t, patient, func(w http.ResponseWriter, r *http.Request, told state) {
		if r.PathValue("call") == "move" && told.Turn == 0 {
			both.Done()
			both.Wait()
		}
		say(w, `{"move": "up"}`)
	})
	setup := enginetest.Open(11, 11, 1)
	setup.Rules.Snakes = 3
	setup.Map, _ = maps.Seat(setup.Map, engine.Solid, 3)
	result, _ := playOnce(t, setup, b.Entrant(), arena.Rival(bot.Sharp), b.Entrant())
	if !reflect.DeepEqual(result.Missed, make([]arena.Missed, 3)) || result.Wins[1] != 1 {
		t.Errorf("%+v", result)
	}
}

func TestOnlyABotIsGreeted(t *testing.T) {
	for _, page := range []string{"<html>", `{"apiversion": "2"}`, "{}"} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { say(w, page) }))
		b, _ := New(strings.Replace(server.URL, "//", "//ada:secret@", 1)+"?key=secret", patient)
		for range 2 { // the second time, nothing listens
			if err := b.Greet(t.Context()); err == nil || strings.Contains(err.Error()+b.Name(), "secret") {
				t.Errorf("%s at %s gives %v", page, b.Name(), err)
			}
			server.Close()
		}
	}
}

func FuzzParseMove(f *testing.F) {
	f.Add([]byte(`{"move": "up", "shout": "hi"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if d, err := parseMove(data); (err == nil) == (d == engine.Straight) {
			t.Errorf("%q gives %v and %v", data, d, err)
		}
	})
}
