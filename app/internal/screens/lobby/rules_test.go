package lobby_test

import (
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/online/client"
)

// gates has a portal straight ahead of each start.
const gates = `snakemap 1
name = Gates

................
..>.A...........
................
.......A........
................
................
................
........B.......
................
...........B.<..
................
................
`

func TestARoomPlaysTheHostsOwnMapThroughItsPortals(t *testing.T) {
	apptest.RunOnline(t, 40*time.Millisecond, func(g apptest.Guest) {
		g.Drop("gates.snakemap", gates)
		g.Host.Home()
		bo := g.Friend("Bo", openRoom(g))
		bo.Frames()
		g.Tap("Change game")
		g.Tap("Gates")
		g.Tap("Use this game")
		g.Until("the map", func() bool { return bo.Lobby.Rules.Map.Name == "Gates" })
		bo.Ready(true)
		g.Await("Gates")
		g.Tap("Ready")
		g.Until("two steps", func() bool { return len(g.Logged("step")) >= 2 })
		apptest.Want(g.Player, "the head before the portal", g.Logged("step")[0].Head, [2]int{3, 1})
		apptest.Want(g.Player, "the head after it", g.Logged("step")[1].Head, [2]int{8, 3})

		g.Crash()
		g.Await("A draw")
		head := bo.Frame.Game.Snake(0).Head
		apptest.Want(g.Player, "where Bo saw the snake end", [2]int{head.X, head.Y}, [2]int{15, 3})
	})
}

func TestANewHostKeepsTheRoomsMapBesideTheirOwnOfThatName(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Drop("gates.snakemap", strings.Replace(gates, "................", "#...............", 1))
		theirs, err := mapfile.Decode([]byte(gates), "")
		if err != nil {
			g.T.Fatal(err)
		}
		bo := g.Friend("Bo", "")
		bo.SetRules(client.Rules{Rules: client.DefaultRules().Rules, Map: theirs.Map})
		g.Relaunch("--name Ann --join " + bo.Lobby.Link)
		g.Await("Gates")
		cy := g.Friend("Cy", bo.Lobby.Link)
		bo.Leave()
		g.Await("Change game")
		g.Tap("Change game", "Rush")
		mode := cy.Lobby.Rules.Mode
		g.Tap("Use this game")
		g.Until("another mode", func() bool { return cy.Lobby.Rules.Mode != mode })
		apptest.Want(g.Player, "the walls", len(cy.Lobby.Rules.Map.Walls), 0)
	})
}

func TestTheHostChoosesTheGameAndTheRivals(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		own := g.Catalog.Add(engine.Map{Name: "pond", Size: engine.Size{Width: 18, Height: 14}, Walls: []engine.Cell{{X: 9, Y: 7}}})
		bo := g.Friend("Bo", openRoom(g))

		g.Tap("Change game")
		g.Tap("Arcade", "pond")
		g.Tap("Use this game")
		g.Await("Pond")
		g.Keys("Down", "Right")
		g.Await("Adder")
		rules := bo.Lobby.Rules
		apptest.Want(g.Player, "the mode", rules.Mode, engine.Arcade)
		apptest.Want(g.Player, "the map", rules.Map.Name, own.Map.Name)
		apptest.Want(g.Player, "the walls", len(rules.Map.Walls), 1)
		apptest.Want(g.Player, "the rivals", bo.Lobby.Rivals.Count, 1)

		g.Keys("Escape")
		g.MustSee("Leave the room?")
	})
}

func TestTheHostChoosesTwistsAndFeastForTheRoom(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		bo := g.Friend("Bo", openRoom(g))
		g.Tap("Change game", "Feast", "Twists", "Mirror")
		g.MustSee("Mirror is for playing alone.")
		g.Tap("Keys", "Done")
		apptest.Want(g.Player, "the room's twists before they are used", bo.Lobby.Rules.Twists, 0)
		g.Tap("Use this game")
		g.Until("the twists", func() bool { return bo.Lobby.Rules.Twists == engine.TwistsOf(engine.Keys) })
		apptest.Want(g.Player, "the match", bo.Lobby.Rules.Match, engine.Feast)
	})
}

func TestTeamsAreMixedOnceThereArePeopleToMix(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		link := openRoom(g)
		bo := g.Friend("Bo", link)
		g.Tap("Change game", "Teams of two", "Use this game")
		g.Await("Teams of two")
		apptest.Want(g.Player, "mixing for two", g.Sees("Mix teams"), false)
		g.Friend("Cy", link)
		g.Await("Mix teams")
		g.Tap("Mix teams")
		g.Until("Cy to be Ann's mate", func() bool { return bo.Lobby.Members[1].Name == "Cy" })
	})
}
