package setupform

import (
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// AskName lets the player type the name that others see, and then calls then.
func AskName(host ui.Host, options ui.Options, then func()) {
	PromptName(host, options, func(name string) {
		ui.Change(options, func(o *storage.Options) { o.Name = name })
		then()
	})
}

// PromptName is [AskName] for a caller that stores the name itself.
func PromptName(host ui.Host, options ui.Options, store func(name string)) {
	host.Prompt(ui.Prompt{
		Title: msg.SetupNameTitle(), Hint: msg.SetupNameHint(storage.MaxNameLength), Text: options.Options().Name,
		Accept: func(text string) error {
			if err := ui.CheckName(text); err != nil {
				return err
			}
			store(text)
			return nil
		},
	})
}
