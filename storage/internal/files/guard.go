//go:build !js

package files

// Guard runs f. In a browser, it also turns a JavaScript exception into an error.
func Guard(f func()) error {
	f()
	return nil
}
