package maps_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

// scoreOnLawn makes an open map called Lawn, and scores on it.
func scoreOnLawn(p *apptest.Player) {
	m := engine.OpenMap(engine.Size{Width: 20, Height: 20})
	m.Name = "Lawn"
	if _, err := p.Catalog.Create(m); err != nil {
		p.T.Fatal(err)
	}
	scoreOn(p, "Lawn")
}

func scoreOn(p *apptest.Player, name string) {
	p.Host.Home()
	p.Tap("Maps", name, "Play")
	p.Score()
	p.Host.Home()
}

// buildWall changes a map as the editor's Save does.
func buildWall(p *apptest.Player, own storage.OwnMap, x int) {
	own.Map.Walls = []engine.Cell{{X: x}}
	if err := p.Catalog.Put(own.ID, own.Map); err != nil {
		p.T.Fatal(err)
	}
}

func chosenMap(p *apptest.Player) string {
	entry, _ := p.Catalog.Chosen(p.Profile.Options().Solo)
	return entry.Title().String()
}

func tableNames(p *apptest.Player) string {
	var names []string
	for _, table := range p.Profile.Tables() {
		names = append(names, table.MapName)
	}
	return strings.Join(names, "; ")
}

func TestEditingACopyLeavesTheLastChoiceOnTheOriginal(t *testing.T) {
	for _, storedByFirstRelease := range []bool{false, true} {
		apptest.Run(t, "", func(p *apptest.Player) {
			scoreOnLawn(p)
			if storedByFirstRelease {
				ui.Change(p.Profile, func(o *storage.Options) { o.Solo.Own = storage.MapID{} })
			}
			p.Tap("Maps", "Lawn", "Copy", "Rename")
			p.Type("Acre") // which is listed first
			apptest.Want(p, "the choice beside a copy", chosenMap(p), "Lawn")
			buildWall(p, p.Profile.Maps()[0], 0)
			p.Relaunch("")
			apptest.Want(p, "the choice after the copy's edit", chosenMap(p), "Lawn")
		})
	}
}

func TestACopyIsOfferedAndPlayedUnderItsOwnName(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		scoreOnLawn(p)
		p.Tap("Maps", "Lawn", "Copy", "Rename")
		p.Type("Meadow")
		p.MustSee("It plays the same as “Lawn”")
		p.Host.Home()
		p.Tap("Change game", "Meadow", "Play")
		p.Score()
		p.Relaunch("")
		p.MustSee("Meadow")
		apptest.Want(p, "the tables", tableNames(p), "Lawn and Meadow")
		recent := p.Profile.Recent()
		apptest.Want(p, "the games", recent[0].MapName+", "+recent[1].MapName, "Meadow, Lawn")
	})
}

func TestNoTwoTablesShareATitle(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		scoreOnLawn(p)
		for x := range 2 {
			buildWall(p, p.Profile.Maps()[0], x)
			scoreOn(p, "Lawn")
		}
		apptest.Want(p, "the tables", tableNames(p), "Lawn; Lawn (other version); Lawn (other version 2)")
	})
}
