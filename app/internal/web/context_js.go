package web

import (
	"github.com/fyne-io/gl-js"
	"github.com/fyne-io/glfw-js"
)

// permanentContext never lets go of the page's one WebGL context. The driver
// frees textures between frames when the theme changes, and would panic.
type permanentContext struct{ glfw.ContextWatcher }

func (permanentContext) OnDetach() {}

func keepContext() {
	_ = glfw.Init(permanentContext{gl.ContextWatcher}) // which cannot fail in a browser
}
