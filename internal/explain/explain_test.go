package explain_test

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"syscall"
	"testing"

	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
)

func TestAPlayerNeverSeesAnErrorsOwnText(t *testing.T) {
	for want, err := range map[msg.Text]error{
		msg.ErrorNotFound():  &fs.PathError{Op: "open", Path: "/a/b", Err: syscall.ENOENT},
		msg.ErrorDenied():    fs.ErrPermission,
		msg.ErrorDiskFull():  fmt.Errorf("write: %w", syscall.ENOSPC),
		msg.ErrorCancelled(): context.Canceled,
		msg.CommonDone():     fmt.Errorf("outer: %w", msg.Wrap(msg.CommonDone(), fs.ErrNotExist)),
		msg.ErrorUnknown():   io.ErrUnexpectedEOF,
	} {
		if got := explain.Error(err); got != want {
			t.Errorf("%q is explained as %q, want %q", err, got, want)
		}
	}
}
