package transfer

import (
	"context"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/msg"
)

// choose asks in the system's file dialog, and calls otherwise where there is
// none. A card holds the game meanwhile, in case the dialog is hidden behind it.
func (t *Transfer) choose(choice files.Choice, chosen func(path string), otherwise func()) {
	if t.Dialog == nil {
		otherwise()
		return
	}
	t.Host.Work(ui.Work{Title: msg.TransferChoosing(), Run: func(ctx context.Context, _ func(float64)) func() {
		path, err := t.Dialog(ctx, choice)
		return func() {
			switch {
			case err != nil:
				t.Dialog = nil // or each later file would wait for the same failure
				otherwise()
			case path != "":
				chosen(path)
			}
		}
	}})
}
