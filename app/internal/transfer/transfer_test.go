package transfer_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/storage"
)

const yard = "snakemap 1\nname = Yard\n........\n........\n........\n........\n....^...\n........\n........\n........\n"

func TestAFileThatIsNotOursIsCalledSo(t *testing.T) {
	const notOurs = "It is not a map, a replay or an export from Snake."
	apptest.Run(t, "", func(p *apptest.Player) {
		for _, c := range []struct{ name, content, want string }{
			{"notes.txt", "eggs\nstart\nmilk\n", notOurs},
			{"photo.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", notOurs},
			{"empty", "", notOurs},
			{"S.txt", "S", notOurs},
			{"list.snakedata", "eggs", "It is not a Snake export."},
			{"half.zip", "PK\x03\x04", "It is cut short."},
			{"filename", "snakemap 99\n", "newer version"},
			{"filename", "SNAKERPL\x01", "cut short"},
		} {
			p.Drop(c.name, c.content)
			p.MustSee("Cannot open "+c.name+" ", c.want)
			p.Tap("common.ok")
		}
		p.Files.OpenPath(p.Folder)
		p.Await("That is a folder")
	})
}

func TestAFileOpensWhateverItIsCalled(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Score()
		game, err := p.Profile.LoadReplay(p.Profile.Recent()[0].ID)
		if err != nil {
			p.T.Fatal(err)
		}
		p.Drop("filename", yard)
		p.MustSee("“Yard” is in your maps.")
		apptest.Want(p, "the screen for a map", p.Last("screen").Name, "map")
		p.Drop("mistaken"+storage.ExportExtension, string(game.Encode()))
		p.Until("the replay", func() bool { return p.Last("screen").Name == "play" })
	})
}

func TestAnExportIsSavedAndIsFoundAgainAsAZip(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Host.Export()
		p.Await("Saved as")
		if err := os.Rename(filepath.Join(home, "snake-2000-01-01.snakedata"), filepath.Join(home, "backup.ZIP")); err != nil {
			p.T.Fatal(err)
		}
		p.Host.Import()
		p.Tap("backup.ZIP")
		p.Await("Everything in this file is already here.")
	})
}

func TestQuittingAsksFirstIfDataCouldNotBeWritten(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	apptest.Run(t, "", func(p *apptest.Player) {
		obstacle := filepath.Join(p.Folder, "data") // a file in the folder's place stops even root
		if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
			p.T.Fatal(err)
		}
		p.Drop("yard.snakemap", yard)
		p.Quit()
		p.MustSee("Some of your data is not saved", "Quit anyway")
		p.Tap("transfer.unsaved-export")
		p.Await("Saved as")

		if err := os.Remove(obstacle); err != nil {
			p.T.Fatal(err)
		}
		p.Until("the map is written", func() bool { return !p.Profile.AnyWriteFailed() })
		p.Quit()
		apptest.Want(p, "asked once all is written", p.Sees("Quit anyway"), false)
	})
}
