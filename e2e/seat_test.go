//go:build linux

package e2e

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
)

// witness is a player without a window, who circles on the spot and sees what the room sees.
type witness struct {
	*client.Client
	t *testing.T

	mu    sync.Mutex
	lobby client.Lobby
	game  *engine.Game
}

func newWitness(t *testing.T, server, link string) *witness {
	t.Helper()
	w := &witness{t: t}
	post := func(f func()) {
		w.mu.Lock()
		defer w.mu.Unlock()
		f()
	}
	var err error
	config := client.Config{Name: "Witness", Post: post, OnLobby: func(l client.Lobby) { w.lobby = l }}
	if w.Client, err = client.Join(config, link[strings.LastIndex(link, "/")+1:], server); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Leave)
	post(func() {
		var source match.Source
		source = w.Watch(match.NewMailbox(post, func(frames []match.Frame) {
			frame := frames[len(frames)-1]
			if w.game = frame.Game; frame.Stepped && frame.Gaze[1] == engine.Straight {
				source.Steer(1, frame.Game.Snake(1).Heading%4+1)
			}
		}))
	})
	w.await("the room", func() bool { return len(w.lobby.Members) == 2 })
	return w
}

// await runs done with the witness locked.
func (w *witness) await(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(rig.DefaultTimeout); ; time.Sleep(10 * time.Millisecond) {
		w.mu.Lock()
		ok, lobby := done(), w.lobby.Lobby
		w.mu.Unlock()
		if ok {
			return
		} else if time.Now().After(deadline) {
			w.t.Fatalf("waited in vain for %s in %+v", what, lobby)
		}
	}
}

// awaitMaker waits until the room's maker is connected, in their own seat and with a living snake if there is a round.
func (w *witness) awaitMaker(when string) {
	w.t.Helper()
	w.await("the maker "+when, func() bool {
		l, maker := w.lobby, w.lobby.Members[0]
		playing := l.State == wire.Playing && l.Round == 1 && maker.Snake == 0 && w.game.Snake(0).Alive()
		return len(l.Members) == 2 && maker.Name == "Ann" && maker.Host && maker.Connected && (playing || l.State == wire.Gathering)
	})
}

// maker is a player in a window or a page, who has made a room.
type maker struct {
	wait    func(rig.Match) rig.Event
	choose  func(labels ...string)
	steer   func(direction string)
	restart func()
}

func (m maker) awaitRoom(match func(onlineNews) bool) (news onlineNews) {
	m.wait(func(e rig.Event) bool { return e.Msg == "room" && json.Unmarshal(e.Line, &news) == nil && match(news) })
	return news
}

// keepsTheSeat restarts in the lobby and in mid-match, and then silences the link.
func keepsTheSeat(t *testing.T, m maker, server string, link *proxy) *witness {
	t.Helper()
	m.choose("Multiplayer", "Private room")
	w := newWitness(t, server, m.awaitRoom(inState("gathering")).Link)
	m.restart()
	m.awaitRoom(inState("gathering"))
	w.awaitMaker("after a restart in the lobby")

	w.Ready(true)
	m.choose("Ready")
	w.await("a step", func() bool { return w.game != nil && w.game.Tick() > 0 })
	m.restart()
	m.awaitRoom(inState("playing"))
	m.wait(rig.Msg("step"))
	w.awaitMaker("after a restart in mid-match")

	mend := link.silence()
	time.AfterFunc(3*time.Second, mend)
	m.awaitRoom(func(news onlineNews) bool { return news.Silent })
	w.await("a stand-in", func() bool { return !w.lobby.Members[0].Connected })
	w.awaitMaker("after the silence")
	m.awaitRoom(func(news onlineNews) bool { return !news.Silent })

	var way engine.Direction
	w.await("the snake", func() bool {
		snake := w.game.Snake(0)
		if way = snake.Heading%4 + 1; w.game.WouldCrash(0, engine.Turns{way}) {
			way = way.Opposite()
		}
		return true
	})
	m.steer(strings.ToUpper(way.String()[:1]) + way.String()[1:])
	w.await("the maker's turn", func() bool { return w.game.Snake(0).Heading == way })
	return w
}

func TestAWindowKeepsItsSeat(t *testing.T) {
	server := runSnakeServer(t)
	link := newProxy(t, server.Host)
	g := rigtest.Launch(t, rig.Options{}, "--name", "Ann", "--server", link.url)
	keepsTheSeat(t, maker{
		wait: g.Wait, choose: g.Choose, steer: func(direction string) { g.Press(rig.Key(direction)) },
		restart: func() {
			g.Must(g.Kill())
			g.Must(g.Launch("--name", "Ann"))
			g.Choose("Go back in")
		},
	}, server.String(), link)
}

func browserSeat(t *testing.T, tab *chromium.Tab, site string) {
	link := newProxy(t, strings.Trim(strings.TrimPrefix(site, "http:"), "/"))
	tab.Play(link.url + "/?log&name=Ann")
	w := keepsTheSeat(t, maker{
		wait: tab.Wait, choose: tab.Choose, steer: func(direction string) { tab.Press("Arrow" + direction) },
		restart: func() {
			tab.ReloadUnasked()
			tab.Wait(rig.Screen("lobby"))
		},
	}, site, link)

	w.await("the end of the match", func() bool { return w.lobby.State == wire.Finished })

	// A second tab at the same address is another player, who is asked for a name.
	address := chromium.Eval[string](tab, `location.origin + location.pathname`)
	second := tab.NewTab()
	second.Play(address + "?log")
	w.await("a third member", func() bool { return len(w.lobby.Members) == 3 && w.lobby.Members[0].Name == "Ann" })
	second.Until(`document.activeElement == editor`)
	second.Type("Bo")
	second.Press("Enter")
	w.await("their name", func() bool { return w.lobby.Members[2].Name == "Bo" })
	second.Press("Escape")
	second.Choose("Leave")
	second.Until(`location.pathname == "/"`)
}
