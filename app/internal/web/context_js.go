package web

import (
	"github.com/fyne-io/gl-js"
	"github.com/fyne-io/glfw-js"
)

// lastingContext never lets go of the page's one WebGL context. The driver
// frees textures between frames when the theme changes, and would panic.
type lastingContext struct{ glfw.ContextWatcher }

func (lastingContext) OnDetach() {}

func keepContext() {
	_ = glfw.Init(lastingContext{gl.ContextWatcher}) // which cannot fail in a browser
}
