package importpreview_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

func export(p *apptest.Player) string {
	var file strings.Builder
	if err := p.Profile.ExportTo(p.T.Context(), &file, nil); err != nil {
		p.T.Fatal(err)
	}
	return file.String()
}

func putMap(p *apptest.Player, id byte, name string) {
	m := engine.OpenMap(engine.Size{Width: 8, Height: 8})
	m.Name = name
	if err := p.Profile.PutMap(storage.MapID{id}, m); err != nil {
		p.T.Fatal(err)
	}
}

func TestNothingChangesUntilThePlayerAgrees(t *testing.T) {
	var file string
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Score()
		putMap(p, 1, "Yard")
		ui.Change(p.Profile, func(o *storage.Options) { o.Name = "Ada" })
		file = export(p)
	})
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Keys("M")
		p.Drop("all.zip", file)
		p.MustSee("all.zip", "This file adds", "1 new game", "1 new map", "Combine")
		p.Tap("common.cancel")
		apptest.Want(p, "games and maps after Cancel", p.Profile.Stats().Games+len(p.Profile.Maps()), 0)

		p.Drop("all.zip", file)
		p.Tap("import.confirm")
		p.MustSee("Imported", "1 new game", "1 new map", "Options from the file")
		apptest.Want(p, "the name, and Mute", fmt.Sprint(p.Profile.Options().Name, p.Profile.Options().Muted), "Adatrue")
		p.Tap("common.ok")

		p.Drop("all.zip", file)
		p.MustSee("no new games or maps")
		p.Tap("import.confirm")
		p.MustSee("Nothing changed")
		p.Tap("common.ok")

		p.Drop("all.zip", file)
		p.Keys("Right")
		p.MustSee("The file’s", "replace yours")
		p.Tap("import.confirm", "common.ok")
		apptest.Want(p, "Mute, with the file's options", p.Profile.Options().Muted, false)
		p.Drop("all.zip", file)
		p.MustSee("Everything in this file is already here.")
	})
}

func TestWhatWasClearedOrDeletedIsOfferedBack(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Score()
		p.Host.Home()
		putMap(p, 1, "Yard")
		ui.Change(p.Profile, func(o *storage.Options) { o.Name = "Ada" })
		backup := export(p)
		p.Profile.ClearScores()
		p.Profile.DeleteMap(storage.MapID{1})
		ui.Change(p.Profile, func(o *storage.Options) { o.Name = "Bo" })

		p.Drop("backup.snakedata", backup)
		p.MustSee("1 score that was cleared here", "1 map that was deleted here")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the preview")
			p.Screenshot(fmt.Sprint("import-", size.Width))
		}
		p.Tap("import.restore-scores", "import.restore-maps", "import.confirm")
		p.MustSee("1 restored score", "1 restored map")
		apptest.Want(p, "scores and maps", len(p.Profile.Recent())+len(p.Profile.Maps()), 2)
	})
}
