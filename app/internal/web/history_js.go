package web

import (
	"net/url"
	"syscall/js"

	"fyne.io/fyne/v2"
)

// pageHistory keeps each entry's depth as its state.
type pageHistory struct{}

func (pageHistory) push(depth int) { global.Get("history").Call("pushState", depth, "") }

func (pageHistory) move(by int) { global.Get("history").Call("go", by) }

// depthOf reads an entry's state. The entry that the player came by has none.
func depthOf(state js.Value) int {
	if state.Type() != js.TypeNumber {
		return 0
	}
	return state.Int()
}

func (t *tab) SetDepth(depth int) { t.history.setDepth(depth) }

func (t *tab) SetRoom(link string) {
	t.room = &link
	t.showRoom()
}

// showRoom is repeated on arriving at any entry, since each has an address of its own.
func (t *tab) showRoom() {
	page, err := url.Parse(global.Get("location").Get("href").String())
	if err != nil || t.room == nil {
		return
	}
	if address := roomAddress(*page, Server(), *t.room); address != page.String() {
		history := global.Get("history")
		history.Call("replaceState", history.Get("state"), "", address)
	}
}

func (t *tab) listenToHistory() {
	// A page that was reloaded starts at the entry where it was.
	t.history = history{browser: pageHistory{}, back: t.game.Back, current: depthOf(global.Get("history").Get("state"))}
	listen(global, "popstate", func(event js.Value) {
		depth := depthOf(event.Get("state"))
		fyne.Do(func() {
			t.history.arrived(depth)
			t.showRoom()
		})
	})
	listen(global, "beforeunload", func(event js.Value) {
		if t.game.WouldLoseWork() {
			event.Call("preventDefault")
		}
	})
}
