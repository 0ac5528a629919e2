package solo

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/scoreentry"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

func (c *cards) entry() scoreentry.Entry {
	s := c.screen
	return scoreentry.New(s.host, s.store, s.Frame().Replay.Meta().ID, c.update)
}

// entryButtons name the score and submit it, as far as each can work.
func (c *cards) entryButtons() (buttons []fyne.CanvasObject) {
	facts := c.shown
	if facts.result.Rank > 0 {
		name, hint := kit.NewButton(ui.PlayerName(facts.name), c.entry().Rename).WithID("play.name"), msg.PlayRename()
		if facts.written {
			hint = msg.PlaySavedRename()
		}
		if facts.submit.IsEmpty() {
			name.WithDetail(hint)
		} else {
			name.WithNote(hint)
		}
		buttons = append(buttons, name)
	}
	if !facts.submit.IsEmpty() {
		buttons = append(buttons, kit.NewButton(facts.submit, c.entry().Submit).WithID("play.submit"))
	}
	return buttons
}
