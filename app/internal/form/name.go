package form

import (
	"fmt"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/storage"
)

// AskName lets the player type the name that others see, and then calls then.
func AskName(host ui.Host, options ui.Options, then func()) {
	host.Prompt(ui.Prompt{
		Title: "Your name", Hint: fmt.Sprintf("Others see it. At most %d characters", storage.MaxNameLength), Text: options.Options().Name,
		Accept: func(text string) error {
			if err := ui.CheckName(text); err != nil {
				return err
			}
			ui.Change(options, func(o *storage.Options) { o.Name = text })
			then()
			return nil
		},
	})
}
