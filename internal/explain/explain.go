// Package explain turns errors into words for a player.
package explain

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"syscall"

	"github.com/snake/snake/internal/msg"
)

// Error says what went wrong. It never passes on an error's own text, which is
// written for logs.
func Error(err error) msg.Text {
	if explainer, ok := errors.AsType[msg.Explainer](err); ok {
		return explainer.Explain()
	}
	if text := engineError(err); !text.IsEmpty() {
		return text
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return msg.ErrorNotFound()
	case errors.Is(err, fs.ErrPermission):
		return msg.ErrorDenied()
	case errors.Is(err, syscall.ENOSPC):
		return msg.ErrorDiskFull()
	case errors.Is(err, syscall.EROFS):
		return msg.ErrorReadOnly()
	case errors.Is(err, syscall.EISDIR):
		return msg.ErrorFolder()
	case errors.Is(err, context.Canceled):
		return msg.ErrorCancelled()
	default:
		slog.Error("an error has no words for the player", "error", err)
		return msg.ErrorUnknown()
	}
}
