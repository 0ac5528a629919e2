package router

import (
	"slices"

	"github.com/snake/snake/app/internal/ui"
)

// ConfirmQuit calls quit once the player has agreed to lose whatever the open screens hold.
func (r *Router) ConfirmQuit(quit func()) { r.confirm(0, quit) }

// WouldLose reports whether [Router.ConfirmQuit] would ask.
func (r *Router) WouldLose() bool {
	return slices.ContainsFunc(r.stack, func(p page) bool {
		_, loses := question(p.screen, func() {})
		return loses
	})
}

// confirm is the one rule for leaving: every screen above the first depth that
// would lose something asks, from the top down, and then leave is called.
// agreed lists the screens that have asked already.
func (r *Router) confirm(depth int, leave func(), agreed ...ui.Screen) {
	if r.Depth() == 0 {
		return
	}
	for _, p := range slices.Backward(r.stack[min(depth, r.Depth()):]) {
		if slices.Contains(agreed, p.screen) {
			continue
		}
		if asked, loses := question(p.screen, func() { r.confirm(depth, leave, append(agreed, p.screen)...) }); loses {
			r.config.Ask(asked)
			return
		}
	}
	leave()
}

func question(screen ui.Screen, leave func()) (ui.Question, bool) {
	if guard, ok := screen.(ui.LeaveGuard); ok {
		return guard.AskBeforeLeaving(leave)
	}
	return ui.Question{}, false
}
