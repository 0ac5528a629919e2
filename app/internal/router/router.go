// Package router keeps the stack of screens, and asks before it closes one
// that would lose something.
package router

import (
	"slices"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
)

// Config connects a router to the window.
type Config struct {
	// Build makes a route's screen and passes it to done, nearly always at once.
	// If it cannot, it tells the player why, and never calls done.
	Build func(to route.Route, done func(ui.Screen))
	Ask   func(ui.Question)
	// Shown is called when another screen has come to the top.
	Shown func(route.Route, ui.Screen)
	// Quit is Back on the first screen.
	Quit func()
}

// Router implements [ui.Router]. It belongs to the UI thread. Before
// [Router.Begin] and after [Router.Close] it has no screens, and does nothing.
type Router struct {
	config Config
	// stack holds the screens that Back returns through. The last is on show.
	stack []page
}

type page struct {
	route  route.Route
	screen ui.Screen
}

// New returns a router with no screens.
func New(config Config) *Router { return &Router{config: config} }

// Begin shows the first screen, with home under it.
func (r *Router) Begin(home, first route.Route) {
	r.config.Build(home, func(screen ui.Screen) { r.stack = []page{{home, screen}} })
	if first.Name() != home.Name() {
		r.Open(first)
	}
	if r.Depth() == 1 {
		r.show()
	}
}

// Depth returns how many screens are open.
func (r *Router) Depth() int { return len(r.stack) }

// Top returns the screen on show, or nil.
func (r *Router) Top() ui.Screen { return r.top().screen }

// Route returns the route of the screen on show, or nil.
func (r *Router) Route() route.Route { return r.top().route }

func (r *Router) top() page {
	if len(r.stack) == 0 {
		return page{}
	}
	return r.stack[len(r.stack)-1]
}

// Open implements [ui.Router].
func (r *Router) Open(to route.Route) { r.push(to, r.Depth()) }

// Back implements [ui.Router].
func (r *Router) Back() {
	if r.Depth() == 1 {
		r.config.Quit()
	} else {
		r.returnTo(r.Depth() - 1)
	}
}

// Home implements [ui.Router].
func (r *Router) Home() { r.returnTo(1) }

// Start implements [ui.Router], knowing nothing of saved games.
func (r *Router) Start(to route.Route) { r.confirm(1, func() { r.push(to, 1) }) }

// OpenAbove implements [ui.Router].
func (r *Router) OpenAbove(base, to route.Route) {
	at := slices.IndexFunc(r.stack, func(p page) bool { return p.route.Name() == base.Name() })
	if at < 0 {
		at = r.Depth()
		r.Open(base)
	}
	r.confirm(at+1, func() { r.push(to, at+1) })
}

// Dismiss implements [ui.Router].
func (r *Router) Dismiss(screen ui.Screen) {
	switch at := r.index(screen); {
	case at < 1:
	case at == r.Depth()-1:
		r.popTo(at)
		r.show()
	default:
		closeScreen(screen)
		r.stack = slices.Delete(r.stack, at, at+1)
	}
}

// Close closes every screen, and asks nothing.
func (r *Router) Close() { r.popTo(0) }

// SetSeen tells the screen on show whether the player can see it.
func (r *Router) SetSeen(seen bool) { setSeen(r.Top(), seen) }

// Update has the screen on show read its data again.
func (r *Router) Update() {
	if screen, ok := r.Top().(ui.Updater); ok {
		screen.Update()
	}
}

func (r *Router) index(screen ui.Screen) int {
	return slices.IndexFunc(r.stack, func(p page) bool { return p.screen == screen })
}

func (r *Router) returnTo(depth int) {
	r.confirm(depth, func() {
		r.popTo(depth)
		r.show()
	})
}

// push shows a route on top of the first depth screens.
func (r *Router) push(to route.Route, depth int) {
	if r.Depth() == 0 {
		return
	}
	r.config.Build(to, func(screen ui.Screen) {
		r.SetSeen(false)
		r.popTo(depth)
		if below, ok := r.Top().(ui.CoverListener); ok {
			below.Covered()
		}
		r.stack = append(r.stack, page{to, screen})
		r.show()
	})
}

// popTo closes screens until depth of them are left.
func (r *Router) popTo(depth int) {
	for r.Depth() > depth {
		closeScreen(r.Top())
		r.stack = slices.Delete(r.stack, r.Depth()-1, r.Depth())
	}
}

func (r *Router) show() { r.config.Shown(r.Route(), r.Top()) }

func closeScreen(screen ui.Screen) {
	setSeen(screen, false)
	if closer, ok := screen.(ui.Closer); ok {
		closer.Close()
	}
	if releaser, ok := screen.(ui.Releaser); ok {
		releaser.Release()
	}
}

func setSeen(screen ui.Screen, seen bool) {
	if listener, ok := screen.(ui.VisibilityListener); ok {
		listener.SetSeen(seen)
	}
}
