//go:build !js

package web

import "errors"

// Fetch fails. In a browser it returns a file that lies beside the page.
func Fetch(string) ([]byte, error) { return nil, errors.ErrUnsupported }

// SetLanguage does nothing. In a browser it tells the page the game's language.
func SetLanguage(string) {}
