package router_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/router"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/msg"
)

// screen is a stand-in that may hold unsaved work.
type screen struct {
	name    string
	unsaved bool
	closed  bool
}

func (*screen) Content() fyne.CanvasObject { return nil }
func (*screen) Handle(input.Command) bool  { return false }
func (s *screen) Close()                   { s.closed = true }

func (s *screen) AskBeforeLeaving(leave func()) (ui.Question, bool) {
	return ui.Question{Title: msg.Verbatim(s.name), Answers: []ui.Answer{{Do: leave}}}, s.unsaved
}

type window struct {
	*router.Router
	screens  map[string]*screen
	question *ui.Question
	shown    int
	quit     bool
}

// open returns a window with screens above its home. A name that ends in * has unsaved work.
func open(names ...string) *window {
	w := &window{screens: map[string]*screen{}}
	w.Router = router.New(router.Config{
		Build: func(to route.Route, done func(ui.Screen)) {
			if to.Name() != "broken" {
				w.screens[to.Name()] = &screen{name: to.Name(), unsaved: strings.HasSuffix(to.Name(), "*")}
				done(w.screens[to.Name()])
			}
		},
		Ask:   func(q ui.Question) { w.question = &q },
		Shown: func(route.Route, ui.Screen) { w.shown++ },
		Quit:  func() { w.quit = true },
	})
	w.Begin(route.Page("home"), route.Page("home"))
	for _, name := range names {
		w.Open(route.Page(name))
	}
	return w
}

// agree answers the question on show, and returns its title.
func (w *window) agree() string {
	asked := w.question
	if w.question = nil; asked == nil {
		return ""
	}
	asked.Answers[0].Do()
	return asked.Title.String()
}

func TestEveryWayOfLeavingAsksEachScreenThatWouldLoseSomething(t *testing.T) {
	for name, leave := range map[string]func(*window){
		"Home":      (*window).Home,
		"Start":     func(w *window) { w.Start(route.Page("game")) },
		"OpenAbove": func(w *window) { w.OpenAbove(route.Page("list"), route.Page("card")) },
		"quitting":  func(w *window) { w.ConfirmQuit(w.Close) },
	} {
		t.Run(name, func(t *testing.T) {
			w := open("list", "editor*", "match*", "replay")
			leave(w)
			for _, want := range []string{"match*", "editor*"} {
				if w.Depth() != 5 || w.screens["replay"].closed {
					t.Fatalf("screens closed before %s agreed", want)
				}
				if got := w.agree(); got != want {
					t.Fatalf("%q asked, want %q", got, want)
				}
			}
			if w.question != nil || !w.screens["editor*"].closed || w.WouldLose() {
				t.Errorf("after agreeing, the question is %v and the editor %+v", w.question, w.screens["editor*"])
			}
		})
	}
}

func TestBackAsksOnlyTheScreenThatItCloses(t *testing.T) {
	w := open("editor*", "replay")
	if w.Back(); w.question != nil || w.Route().Name() != "editor*" || !w.WouldLose() {
		t.Fatalf("Back from the replay asked %v and led to %v", w.question, w.Route())
	}
	if w.Back(); w.agree() != "editor*" || w.Depth() != 1 || w.quit {
		t.Fatalf("Back from the editor led to %v", w.Route())
	}
	if w.Back(); !w.quit {
		t.Error("Back on the first screen did not quit")
	}
}

func TestAScreenIsDismissedFromUnderAnother(t *testing.T) {
	w := open("lobby", "match*", "replay")
	shown := w.shown
	w.Dismiss(w.screens["match*"])
	if !w.screens["match*"].closed || w.Route().Name() != "replay" || w.shown != shown || w.question != nil {
		t.Fatalf("the match is %+v under %v", w.screens["match*"], w.Route())
	}
	if w.Back(); w.Route().Name() != "lobby" {
		t.Errorf("Back led to %v", w.Route())
	}
}

func TestAScreenThatCannotBeBuiltClosesNothing(t *testing.T) {
	w := open("list")
	if w.Start(route.Page("broken")); w.screens["list"].closed || w.Route().Name() != "list" {
		t.Errorf("the screen is %v", w.Route())
	}
}
