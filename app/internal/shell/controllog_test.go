package shell_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
)

func TestTheLogNamesAChosenControlByIDAndByItsWords(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Settings")
		chosen := p.Last("choose")
		apptest.Want(p, "the control", [3]string{chosen.ID, chosen.Label, chosen.Text}, [3]string{"menu.settings", "Settings", "Settings"})
	})
}
