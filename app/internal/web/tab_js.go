package web

import (
	"net/url"
	"os"
	"strings"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// The page's loader sets the first if one of our programs serves the page, and
// the second too if that is a hosted game.
const (
	serverVariable = "SNAKE_ORIGIN"
	hostedVariable = "SNAKE_HOSTED"
)

type tab struct {
	fyne.Window
	game      Game
	content   fyne.CanvasObject
	textInput textInput
	history   history
	// room is the link that the address follows. It is nil until a room has been entered.
	room *string
	// fullScreen is what the game wants, which may have to wait for a gesture.
	fullScreen bool
}

var _ Tab = (*tab)(nil)

// Arguments returns the flags that the page's address stands for.
func Arguments([]string) []string {
	page, err := url.Parse(global.Get("location").Get("href").String())
	if err != nil {
		page = new(url.URL) // a browser allows stray percent signs
	}
	return flagsOf(page, Server())
}

// Server returns the base URL of the snake-server that the page came from, if
// it came from one.
func Server() string { return strings.TrimSuffix(os.Getenv(serverVariable), "/") }

// DefaultServer is [Server], unless that is a game hosted on somebody's device,
// which has neither strangers to match nor a leaderboard.
func DefaultServer() string {
	if os.Getenv(hostedVariable) != "" {
		return ""
	}
	return Server()
}

// Adopt returns the window as a [Tab]. Call it before the window is shown,
// when the driver adds its own listeners.
func Adopt(window fyne.Window, game Game) fyne.Window {
	t := &tab{Window: window, game: game, textInput: textInput{element: element("editor")}}
	keepContext()
	t.listenToKeys()
	t.listenToTouches()
	t.listenToFocus()
	t.listenToTextInput()
	t.listenToFiles()
	t.listenToPaste()
	t.listenToFullScreen()
	t.listenToHistory()
	listenToZoom()
	askToKeepData()
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.content }

// SetContent keeps the content clear of notches and system bars, which the
// page's style sheet gives as the body's padding.
func (t *tab) SetContent(content fyne.CanvasObject) {
	t.content = content
	t.Window.SetContent(kit.Arranged(func(box kit.Box) {
		style, unit := global.Call("getComputedStyle", document.Get("body")), t.unit()
		box.CutTop(cssLength(style, "paddingTop") / unit)
		box.CutBottom(cssLength(style, "paddingBottom") / unit)
		box.CutLeft(cssLength(style, "paddingLeft") / unit)
		box.CutRight(cssLength(style, "paddingRight") / unit)
		box.Place(content)
	}, content))
}

// ShowAndRun tells the loader when to hide its splash.
func (t *tab) ShowAndRun() {
	fyne.CurrentApp().Lifecycle().SetOnStarted(func() {
		global.Call("dispatchEvent", global.Get("Event").New("gamestarted"))
	})
	t.Window.ShowAndRun()
}

// unit returns the CSS pixels in a unit of the canvas. It is only nearly 1,
// because the driver rounds its scale.
func (t *tab) unit() float32 {
	return t.Canvas().Scale() / float32(global.Get("devicePixelRatio").Float())
}

func (t *tab) listenToTouches() {
	fingers := newFingers(t.Canvas())
	for name, deliver := range map[string]func(touch){
		"touchstart": fingers.press, "touchmove": fingers.move, "touchend": fingers.lift, "touchcancel": fingers.cancel,
	} {
		listen(global, name, func(event js.Value) {
			if event.Get("target").Get("tagName").String() != "CANVAS" {
				return
			}
			if event.Get("cancelable").Bool() {
				event.Call("preventDefault") // no zoom, no scrolling and no imitation of a mouse
			}
			touches := t.changedTouches(event)
			fyne.Do(func() {
				for _, touch := range touches {
					deliver(touch)
				}
				t.placeTextInput()
			})
		})
	}
}

func (t *tab) changedTouches(event js.Value) []touch {
	list, unit := event.Get("changedTouches"), t.unit()
	touches := make([]touch, list.Length())
	for i := range touches {
		item := list.Index(i)
		touches[i] = touch{
			id:   item.Get("identifier").Int(),
			at:   fyne.NewPos(float32(item.Get("clientX").Float())/unit, float32(item.Get("clientY").Float())/unit),
			time: time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond)),
		}
	}
	return touches
}

// listenToZoom has the driver draw its text again, which it does for a new
// theme but not for a new scale.
func listenToZoom() {
	density := global.Get("devicePixelRatio").Float()
	listen(global, "resize", func(js.Value) {
		if now := global.Get("devicePixelRatio").Float(); now != density {
			density = now
			settings := fyne.CurrentApp().Settings()
			fyne.Do(func() { settings.SetTheme(settings.Theme()) })
		}
	})
}

// listenToFocus replaces the driver's listeners, which miss a page that is
// hidden or began in focus, and run off the UI thread.
func (t *tab) listenToFocus() {
	report := func(foreground bool) { fyne.Do(func() { t.game.SetForeground(foreground) }) }
	visible := func() bool { return !document.Get("hidden").Bool() }
	for name, foreground := range map[string]bool{"focus": true, "blur": false} {
		listen(global, name, func(event js.Value) {
			if event.Get("target").Equal(global) {
				event.Call("stopImmediatePropagation")
				report(foreground && visible())
			}
		})
	}
	// A phone may show a page again without giving it the focus.
	for _, name := range []string{"visibilitychange", "pageshow", "pointerdown"} {
		listen(global, name, func(js.Value) { report(visible()) })
	}
	for _, name := range []string{"pagehide", "webglcontextlost"} {
		listen(global, name, func(js.Value) { report(false) })
	}
}

// Upright reports whether the device is held upright, which Fyne cannot tell in a browser.
func Upright() bool { return global.Get("innerHeight").Float() > global.Get("innerWidth").Float() }
