package shell_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/files"
)

func TestTheWindowComesBackAtItsLastSizeOutsideFullScreen(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Resize(800, 500)
		p.Keys("F11")
		p.Resize(1280, 800)
		p.Relaunch("")
		apptest.Want(p, "the size", p.Window.Canvas().Size(), fyne.NewSize(800, 500))
	})
}

func TestTheSystemsDialogSavesAndOpensAndItsFilesOpenFromTheCommandLine(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		var asked files.Choice
		answer := func(path string) {
			p.Files.Dialog = func(_ context.Context, choice files.Choice) (string, error) {
				asked = choice
				return path, nil
			}
		}
		folder := t.TempDir()
		game, export, level := filepath.Join(folder, "game"), filepath.Join(folder, "all.snakedata"), filepath.Join(folder, "yard.snakemap")
		if err := errors.Join(os.WriteFile(game, []byte("old"), 0o600), os.WriteFile(level, []byte("not a map"), 0o600)); err != nil {
			t.Fatal(err)
		}
		p.Score()
		answer("")
		p.Tap("Replay", "More", "Export file")
		apptest.Want(p, "saved after Cancel", p.Sees("Saved as"), false)
		answer(game)
		p.Tap("Export file")
		p.Await("Saved as")
		apptest.Want(p, "a replay's name", strings.HasSuffix(asked.SaveAs, ".snakereplay"), true)

		p.Host.Home()
		answer(export)
		p.Host.Export()
		p.Await("all.snakedata")
		answer(game)
		p.Tap("menu.records", "Open a replay")
		p.Await("FINAL")
		apptest.Want(p, "the name to save as", asked.SaveAs, "")

		for path, words := range map[string]string{game: "FINAL", export: "all.snakedata", level: "Cannot open yard.snakemap"} {
			p.Relaunch(path)
			p.Await(words)
		}
		if left, _ := os.ReadDir(folder); len(left) != 3 {
			t.Errorf("the folder holds %v", left)
		}
	})
}

func TestADialogCanBeGivenUpAndWithoutOneThePickerServes(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		closed := false
		p.Files.Dialog = func(ctx context.Context, _ files.Choice) (string, error) {
			<-ctx.Done()
			closed = true
			return "", ctx.Err()
		}
		p.Host.Import()
		p.Await("Choose a file in the other window")
		p.Keys("Escape")
		apptest.Want(p, "the dialog is closed", closed, true)
		apptest.Want(p, "the screen", p.Last("screen").Name, "menu")

		p.Files.Dialog = func(context.Context, files.Choice) (string, error) { return "", errors.ErrUnsupported }
		p.Host.Import()
		p.Await("Type a path")
	})
}
