package web

// sessionHistory is the browser's list of pages for one tab.
type sessionHistory interface {
	// push adds an entry for a depth, and goes to it.
	push(depth int)
	// move goes back or forward. The browser reports later that it has arrived.
	move(by int)
}

// history keeps one entry in the browser's history for each screen above the
// main menu. One entry, added again after each Back, would not do: browsers
// skip entries that a page adds without a gesture.
type history struct {
	browser sessionHistory
	// back asks the game to go back one screen. It may refuse.
	back func()

	// current is the depth of the browser's entry, and wanted is the game's.
	current, wanted int
	// moving is set while a move of our own, to destination, is under way.
	moving      bool
	destination int
}

func (h *history) setDepth(depth int) {
	h.wanted = depth
	h.follow(h.current)
}

// arrived is told of every change of entry, whoever made it.
func (h *history) arrived(depth int) {
	left, ours := h.current, h.moving && depth == h.destination
	h.current = depth
	if !ours && depth < left {
		h.moving = true // so that a new depth is followed only once, below
		h.back()
	}
	h.moving = false
	h.follow(left)
}

// follow takes the browser to the game's depth. Entries are known to exist up to deepest.
func (h *history) follow(deepest int) {
	if h.moving {
		return
	}
	if to := min(h.wanted, max(deepest, h.current)); to != h.current {
		h.moving, h.destination = true, to
		h.browser.move(to - h.current)
		return
	}
	for h.current < h.wanted {
		h.current++
		h.browser.push(h.current)
	}
}
