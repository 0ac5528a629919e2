//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
)

func TestADamagedPreferencesFileIsSetAsideAndRebuilt(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{Options: smallBoard})
	over := p.eatAndCrash(p.play("--play"))
	p.quit()
	path := filepath.Join(p.DataDir(), "preferences.json")
	whole, err := os.ReadFile(path)
	p.Must(err)

	// Fyne would overwrite the first, and panic on the second.
	for _, damaged := range []string{string(whole[:len(whole)/2]), `{"list": [1, "two"]}`} {
		p.Must(os.WriteFile(path, []byte(damaged), 0o600))
		p.Must(p.Launch())
		p.Wait(rig.Msg("dialog"))
		p.Choose("OK", "Play")
		if start := p.Wait(rig.Msg("start")); start.Best != over.Score || start.Width != 5 {
			t.Errorf("after a score of %d on 5x5: %v", over.Score, start)
		}
		p.quit()

		aside, err := filepath.Glob(filepath.Join(p.DataDir(), "data", "damaged", "*"))
		p.Must(err)
		if !slices.ContainsFunc(aside, func(path string) bool {
			data, _ := os.ReadFile(path)
			return string(data) == damaged
		}) {
			t.Errorf("none of %v holds the damaged file", aside)
		}
	}
}

func TestAnExportCarriesTheScoresToAnotherMachine(t *testing.T) {
	t.Parallel()
	old := newPlayer(t, desktop, profile.Profile{Options: smallBoard})
	over := old.eatAndCrash(old.play("--play", "--name", "Ada"))
	old.Choose("Menu", "Settings", "Export")
	path := strings.TrimPrefix(old.Wait(rig.Notice("Saved as")).Text, "Saved as ")
	old.quit()

	fresh := newPlayer(t, desktop, profile.Profile{})
	name := filepath.Base(path)
	fresh.Must(os.Rename(path, filepath.Join(fresh.Home, name)))
	fresh.Must(fresh.Launch())
	fresh.Choose("Settings")
	fresh.Choose("Import", name)
	fresh.Wait(rig.Screen("import"))
	fresh.Choose("Import")
	fresh.Wait(rig.Notice("1 new game"))
	fresh.Choose("OK")
	fresh.Choose("Import", name)
	fresh.Wait(rig.Screen("import"))
	fresh.Choose("OK") // which is offered only for a file with nothing new
	fresh.Press("Escape")
	fresh.Choose("menu.records")
	fresh.WaitValue("1.  *", strconv.Itoa(over.Score))
	fresh.Choose("1.  Ada")
	if end := fresh.Wait(rig.Msg("over")); end.Score != over.Score {
		t.Errorf("the replay of %v ends as %v", over, end)
	}
}
