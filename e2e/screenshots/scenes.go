//go:build linux

package main

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// A sheet is one file of scenes, for each device.
type sheet struct {
	name   string
	scenes []scene
}

// A scene is one picture. Each has a launch of its own, by a player with a past.
type scene struct {
	name string
	// single, if set, names a file for the picture on its own.
	single      string
	desktopOnly bool
	options     func(*storage.Options)
	// saved is the saved game, and watched is a replay to open.
	saved, watched func(board engine.Size) *replay.Replay
	flags          []string
	// stars are those of the journey's first levels.
	stars []int
	// path is the controls that are chosen in turn, and then does the rest.
	path []string
	then func(*session)
}

func via(labels ...string) []string { return labels }

var sheets = []sheet{
	{"menus", []scene{
		{name: "Main menu", single: "menu", stars: intoTheQuarry, saved: classicGame, then: (*session).catchSoon},
		{name: "Change game", options: onMap(maps.Whirlpool), path: via("Change game")},
		{name: "Twists", path: via("Change game", "Twists", "Mines", "Crates")},
		{name: "Daily challenge", path: via("menu.daily")},
		{name: "Twist of the day", path: via("menu.daily", "daily.twist")},
		{name: "How to play", path: via("How to play")},
		{name: "Scores", path: via("menu.records")},
		{name: "Statistics", path: via("menu.records", "Statistics")},
		{name: "Achievements", path: via("menu.records", "Achievements")},
		{name: "Settings", path: via("Settings")},
		{name: "Looks", path: via("menu.looks")},
		{name: "Keys", desktopOnly: true, path: via("Settings", "Keys")},
		{name: "A question", saved: classicGame, path: via("Play")},
		{name: "A prompt", path: via("Change game", "Custom", "Width")},
	}},
	{"play", []scene{
		{name: "Ready", flags: via("--play", "--seed", "5"), then: (*session).catchSoon},
		{name: "Arcade", single: "play", saved: arcadeGame, path: resume, then: (*session).catchInMotion},
		{name: "Direction pad", options: withPad, saved: classicGame, path: resume, then: (*session).catchInMotion},
		{name: "Turn buttons", options: withTurnButtons, saved: classicGame, path: resume, then: (*session).catchInMotion},
		{name: "A large board", saved: largeGame, path: resume, then: (*session).catchInMotion},
		{name: "Paused", saved: classicGame, path: via("Continue")},
		{name: "Game over", saved: classicGame, path: resume, then: func(s *session) { s.reach("Play again") }},
		{name: "Replay", watched: finishedGame, then: (*session).seekLate},
		{name: "Ghost race", watched: finishedGame, then: (*session).raceGhost},
		{name: "Autopilot", path: via("How to play", "Watch the autopilot"), then: (*session).catchAutopilot},
	}},
	{"twists", []scene{
		{name: "Choosing twists", path: via("Change game", "setup.twists"), then: (*session).catchSoon},
		{name: "Bricks and keys", saved: twistGame(engine.Bricks, engine.Keys), path: resume, then: (*session).catchInMotion},
		{name: "Mines and poison", saved: twistGame(engine.Mines, engine.Poison), path: resume, then: (*session).catchInMotion},
		{name: "Crates in the dark", saved: twistGame(engine.Crates, engine.Dark), path: resume, then: (*session).catchInMotion},
	}},
	{"levels", []scene{
		{name: "The journey", single: "journey", stars: intoTheQuarry, path: via("Journey")},
		{name: "A level", stars: intoTheQuarry, options: withTwistsMet, flags: via("--level", "13"), then: (*session).catchSoon},
		{name: "The end of a level", single: "level-end", options: withPad, path: via("Journey", "Level 1"), then: (*session).finishFirstLevel},
		{name: "The finale", stars: slices.Repeat([]int{3, 3, 2}, journey.LevelCount/3), path: via("Journey"), then: (*session).goToFinale},
	}},
	{"themes", themeScenes()},
	{"together", []scene{
		{name: "Multiplayer", path: via("Multiplayer")},
		{name: "On this device", options: people(2, 2), path: local},
		{name: "Names and colors", options: people(4, 0), path: append(local, "Names and colors")},
		{name: "Count-in", options: people(2, 2), path: append(local, "Start match"), then: (*session).catchCountIn},
		{name: "End of a round", options: people(1, 1), path: append(local, "Start match"), then: func(s *session) { s.reach("Next round") }},
		{name: "Replay of a round", single: "rivals", watched: rivalsGame, then: (*session).seekLate},
		{name: "Lobby", single: "lobby", path: room, then: (*session).addRival},
		{name: "Room rules", path: append(room, "Change game")},
		{name: "Online round", path: room, then: (*session).playOnline},
		{name: "Leaderboard", path: via("Multiplayer", "Leaderboard"), then: func(s *session) { s.reach("1.  *") }},
	}},
	{"maps", []scene{
		{name: "Maps", path: via("Maps")},
		{name: "A map", path: via("Maps", "Fortress")},
		{name: "Editor", single: "editor", path: via("Maps", "Fortress", "Edit a copy")},
		{name: "New map", path: via("Maps", "New map")},
	}},
}

var (
	intoTheQuarry = []int{3, 3, 3, 2, 3, 1, 2, 3, 3, 2, 3, 1}

	resume = via("Continue", "Resume")
	local  = via("Multiplayer", "On this device")
	room   = via("Multiplayer", "Private room")
)

// themeScenes shows each theme in play and in a menu.
func themeScenes() []scene {
	var play, menus []scene
	for _, theme := range paint.Themes() {
		options := func(o *storage.Options) {
			o.Theme = storage.ThemeID(theme.ID)
			o.Head, o.Body, o.Food = storage.HeadID(theme.Skin.Head), storage.BodyID(theme.Skin.Body), storage.FoodID(theme.Skin.Food)
		}
		play = append(play, scene{name: theme.Title().String(), options: options, saved: arcadeGame, path: resume, then: (*session).catchInMotion})
		menus = append(menus, scene{name: theme.Title().String(), options: options, path: via("menu.looks")})
	}
	return append(play, menus...)
}

func withPad(o *storage.Options) { o.Pad = true }

func withTwistsMet(o *storage.Options) { o.MetTwists = engine.TwistsOf(engine.AllTwists()...) }

func withTurnButtons(o *storage.Options) { o.Pad, o.PadLayout = true, storage.PadTurns }

func onMap(name maps.Name) func(*storage.Options) {
	return func(o *storage.Options) { o.Solo.Map = maps.ID(name) }
}

func people(humans, rivals int) func(*storage.Options) {
	return func(o *storage.Options) { o.Versus.Humans, o.Versus.Rivals = humans, rivals }
}
