package journey

import (
	"embed"
	"fmt"
	"slices"
	"sync"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
)

//go:embed levels proofs
var files embed.FS

// Level is one level of the journey. Get it from [LevelAt] or [Levels].
type Level struct {
	// Number counts from 1, through all the worlds. Progress is stored by it.
	Number int
	// ID names its files.
	ID    string
	World World
}

// LevelAt returns the level with a number from 1 to [LevelCount].
func LevelAt(number int) (Level, bool) {
	if number < 1 || number > LevelCount {
		return Level{}, false
	}
	return Level{Number: number, ID: levelTable[number-1].id, World: worldAt((number - 1) / LevelsPerWorld)}, true
}

// LevelOf returns the level that a game is played on, if it is one of the
// journey's. Replays and challenges carry their level, but not its number.
func LevelOf(game engine.Setup) (Level, bool) {
	if !game.IsLevel() {
		return Level{}, false
	}
	return LevelAt(1 + slices.IndexFunc(setups(), func(s engine.Setup) bool {
		return s.Map.Name == game.Map.Name && s.Rules == game.Rules && s.Seed == game.Seed && maps.Identify(s.Map) == maps.Identify(game.Map)
	}))
}

// Levels returns every level, in order.
func Levels() []Level {
	levels := make([]Level, LevelCount)
	for i := range levels {
		levels[i], _ = LevelAt(i + 1)
	}
	return levels
}

// Title returns the level's name for players.
func (l Level) Title() msg.Text { return levelTable[l.Number-1].title() }

// Hint returns a few words to show before the level starts. Most levels have none.
func (l Level) Hint() msg.Text {
	if hint := levelTable[l.Number-1].hint; hint != nil {
		return hint()
	}
	return msg.Text{}
}

// Setup returns the level's game. What it points to is shared, and must not be changed.
func (l Level) Setup() engine.Setup { return setups()[l.Number-1] }

// MapPath returns where the level's map file lies in this package's folder.
func (l Level) MapPath() string { return l.path("levels", mapfile.Extension) }

func (l Level) path(folder, extension string) string {
	return fmt.Sprintf("%s/%02d-%s%s", folder, l.Number, l.ID, extension)
}

var setups = sync.OnceValue(func() []engine.Setup {
	all := make([]engine.Setup, LevelCount)
	for i, level := range Levels() {
		var err error
		if all[i], err = level.readSetup(); err != nil {
			// The files are part of the program, so this is a fault in the build.
			panic(fmt.Sprintf("%s: %v", level.MapPath(), err))
		}
	}
	return all
})

func (l Level) readSetup() (engine.Setup, error) {
	data, err := files.ReadFile(l.MapPath())
	if err != nil {
		return engine.Setup{}, err
	}
	read, err := mapfile.Decode(data, l.MapPath())
	if err != nil {
		return engine.Setup{}, err
	}
	setup, ok := read.Map.LevelSetup()
	if !ok || len(read.Warnings) > 0 {
		return engine.Setup{}, fmt.Errorf("it must be a level that reads without warnings, and has %v", read.Warnings)
	}
	return setup, nil
}
