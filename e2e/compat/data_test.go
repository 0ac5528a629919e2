//go:build linux

package compat

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/google/uuid"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/storage"
)

// handOver closes a game, and gives a copy of its data to another version.
func (g game) handOver(t *testing.T, to version) game {
	t.Helper()
	g.quit()
	next := to.install(t)
	next.Must(os.CopyFS(next.DataDir(), os.DirFS(g.DataDir())))
	return next
}

// noPreferences leaves the game to bring its own up to date from the journal.
type noPreferences struct{ fyne.Preferences }

func (noPreferences) String(string) string { return "" }

func (noPreferences) SetString(string, string) {}

// withStore opens the data of a game that is not running, with today's storage.
func (g game) withStore(use func(*storage.Store)) {
	store := storage.Open(storage.Config{Place: storage.InFolder(g.DataDir()), Preferences: noPreferences{}})
	use(store)
	g.Must(store.Close())
}

func (g game) addMap(name string, wall engine.Cell) {
	m := enginetest.Open(12, 12, 0).Map
	m.Name, m.Walls = name, []engine.Cell{wall}
	g.withStore(func(store *storage.Store) { g.Must(store.PutMap(uuid.New(), m)) })
}

func (g game) export() []byte {
	var file bytes.Buffer
	done := make(chan error, 1)
	g.withStore(func(store *storage.Store) { store.Export(&file, func(err error) { done <- err }) })
	g.Must(<-done)
	return file.Bytes()
}

// drawMap has the release store a map of its own, through its editor.
func (g game) drawMap(name string) {
	g.Must(g.Launch())
	g.Choose("Maps", "New map")
	g.Control("Board")
	g.Press("shift+Left", "space", "v")
	g.Answer(name)
	g.Wait(rig.Notice("Saved"))
	g.quit()
}

// expectNoComplaint fails if the launch found fault with the data.
func (g game) expectNoComplaint(t *testing.T) {
	t.Helper()
	for _, event := range g.Events() {
		if event.Msg == "storage" {
			t.Errorf("the game logged %v", event)
		}
	}
	g.expectNothingSetAside(t)
}

func (g game) expectNothingSetAside(t *testing.T) {
	t.Helper()
	if aside, err := os.ReadDir(filepath.Join(g.DataDir(), "data", "damaged")); !errors.Is(err, os.ErrNotExist) && len(aside) > 0 {
		t.Errorf("the game set aside %v", aside)
	}
}

// expectScores has the release list the games of "Old" and "New", and replay both.
func (g game) expectScores(t *testing.T, oldScore, newScore int) {
	t.Helper()
	rows := map[string]int{"1.  Old": oldScore, "2.  New": newScore}
	if newScore > oldScore {
		rows = map[string]int{"2.  Old": oldScore, "1.  New": newScore}
	}
	for row, score := range rows {
		g.Must(g.Launch())
		g.Choose("Scores")
		g.WaitValue(row, strconv.Itoa(score))
		g.Choose(row)
		if over := g.Wait(rig.Msg("over")); over.Score != score {
			t.Errorf("the replay of %q ends as %v", row, over)
		}
		g.expectNoComplaint(t)
		g.quit()
	}
}

func (g game) expectMaps(t *testing.T, names ...string) {
	t.Helper()
	g.Must(g.Launch())
	g.Choose("Maps")
	for _, name := range names {
		g.Control(name)
	}
	g.expectNoComplaint(t)
	g.quit()
}

func TestTheReleaseOpensTodaysData(t *testing.T) {
	first := release.newPlayer(t)
	first.drawMap("Old map")
	oldGame := first.score("--name", "Old")

	now := first.handOver(t, today)
	newGame := now.score("--name", "New")
	now.quit()
	now.addMap("New map of mine", engine.Cell{X: 1, Y: 1})
	now.withStore(func(store *storage.Store) {
		options := store.Options()
		options.Volume, options.MusicVolume, options.WholeBoard, options.PadLayout = 3, 2, true, storage.PadTurns
		options.Head, options.Body, options.Color = "dragon", "stars", "flame" // which the release lacks
		store.SetOptions(options)
		proof, err := journey.Levels()[0].Proof()
		now.Must(err)
		store.FinishLevel(1, 3, proof)
	})
	export := now.export()
	now.Must(now.Launch("--play", "--difficulty", "easy", "--size", "10x10", "--seed", "3"))
	now.Wait(rig.Msg("start"))
	now.Press("Right")
	now.Wait(func(e rig.Event) bool { return e.Msg == "step" && e.Tick == 3 })
	now.expectNoComplaint(t)
	back := now.handOver(t, release)

	var saved rig.Event
	for _, event := range now.Events() {
		if event.Msg == "step" {
			saved = event
		}
	}
	back.Must(back.Launch("--resume"))
	if start := back.Wait(rig.Msg("start")); start.Tick != saved.Tick || start.Head != saved.Head || start.Length != saved.Length {
		t.Errorf("the game saved at %v came back as %v", saved, start)
	}
	back.expectNoComplaint(t)
	back.quit()
	back.Must(back.Launch())
	back.Choose("Settings")
	back.WaitValue("Volume", "3")
	back.quit()
	back.expectScores(t, oldGame.Score, newGame.Score)
	back.expectMaps(t, "Old map", "New map of mine")
	back.withStore(func(store *storage.Store) {
		if stars := store.JourneyStars(); stars != 3 {
			t.Errorf("a visit to the release left %d of 3 stars", stars)
		}
		if o := store.Options(); o.Head != "dragon" || o.Body != "stars" {
			t.Errorf("a visit to the release left the look %s, %s", o.Head, o.Body)
		}
	})

	var verified struct{ Score int }
	if release.tool(t, &verified, "replay", "verify", newGame.Replay); verified.Score != newGame.Score {
		t.Errorf("the release's tool replays %v to a score of %d", newGame, verified.Score)
	}

	other := release.newPlayer(t)
	name := "today" + storage.ExportExtension
	other.Must(os.WriteFile(filepath.Join(other.Home, name), export, 0o600))
	other.Must(other.Launch())
	other.Choose("Settings", "Import", name)
	other.Wait(rig.Notice("2 new games"))
	other.quit()
	other.expectScores(t, oldGame.Score, newGame.Score)
	other.expectMaps(t, "Old map", "New map of mine")
}

func TestTheReleasesToolReadsTodaysMapFiles(t *testing.T) {
	type report struct {
		Name, ID                              string
		Width, Height, Walls, Starts, Portals int
	}
	file := filepath.Join(t.TempDir(), "tunnels.snakemap")
	var written, read report
	today.tool(t, &written, "map", "convert", "tunnels", file)
	if release.tool(t, &read, "map", "check", file); read != written || read.Walls == 0 {
		t.Errorf("%+v was read as %+v", written, read)
	}
}
