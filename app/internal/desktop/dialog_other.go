//go:build android || ios || !(linux || windows || darwin)

package desktop

import "github.com/snake/snake/app/internal/files"

// FileDialog returns nil: phones and browsers have pickers of another kind.
func FileDialog() files.Dialog { return nil }
