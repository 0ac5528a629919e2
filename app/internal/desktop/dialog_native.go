//go:build windows || (darwin && !ios)

package desktop

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"github.com/sqweek/dialog"

	"github.com/snake/snake/app/internal/files"
)

// FileDialog returns that of Windows or macOS. It cannot be closed for the
// player, so a choice that is made after the context has ended goes unused.
func FileDialog() files.Dialog {
	return func(_ context.Context, choice files.Choice) (string, error) {
		runtime.LockOSThread() // Windows keeps the dialog's error by thread
		defer runtime.UnlockOSThread()
		var extensions []string
		for _, extension := range choice.Extensions {
			extensions = append(extensions, strings.TrimPrefix(extension, "."))
		}
		builder := dialog.File().Title(choice.Title).Filter(strings.Join(choice.Extensions, ", "), extensions...)
		show := builder.Load
		if choice.SaveAs != "" {
			show = builder.SetStartFile(choice.SaveAs).Save
		} else {
			builder.Filter("*", "*")
		}
		path, err := show()
		if errors.Is(err, dialog.ErrCancelled) {
			return "", nil
		}
		return path, err
	}
}
