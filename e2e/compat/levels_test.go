//go:build linux

package compat

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/storage"
)

func TestTheReleaseCallsALevelNewerAndShowsItsOwnMaps(t *testing.T) {
	const file = "../../internal/mapfile/testdata/v2.snakemap"
	output, err := exec.CommandContext(t.Context(), release.program(t, "snake-tool"), "map", "check", file).CombinedOutput()
	if err == nil || !strings.Contains(string(output), newer) {
		t.Errorf("the release's tool said %s, %v", output, err)
	}

	back, level := release.newPlayer(t), mapedit.NewLevel(enginetest.Open(12, 12, 0).Map, engine.Solid)
	back.addMap("Plain map", engine.Cell{X: 1, Y: 1})
	back.withStore(func(store *storage.Store) { back.Must(store.PutMap(uuid.New(), level)) })
	export := back.export()
	back.Must(back.Launch())
	back.Wait(func(e rig.Event) bool { return e.Msg == "storage" && strings.Contains(e.String(), newer) })
	back.Choose("OK", "Maps")
	back.Control("Plain map")
	back.expectNothingSetAside(t)
	back.quit()

	other, name := release.newPlayer(t), "levels"+storage.ExportExtension
	other.Must(os.WriteFile(filepath.Join(other.Home, name), export, 0o600))
	other.Must(other.Launch())
	other.Choose("Settings", "Import", name)
	other.Wait(rig.Msg("notice"))
	other.quit()
	other.expectMaps(t, "Plain map")
}
