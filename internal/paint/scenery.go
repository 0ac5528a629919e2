package paint

import "image/color"

// Scenery is the look of one of the journey's worlds.
type Scenery uint8

// The sceneries.
const (
	GardenScenery Scenery = iota
	QuarryScenery
	LagoonScenery
	ForestScenery
	TempleScenery
	CosmosScenery
	sceneryCount
)

// groundColors are those that a scenery changes. Whatever can be eaten or
// taken keeps its color from world to world.
type groundColors struct{ floor, otherFloor, wall, wallShade, border uint32 }

// sceneryThemes leaves out the themes whose few colors are the point of them.
var sceneryThemes = map[*Theme]*[sceneryCount]Theme{
	&forest: forest.variants([sceneryCount]groundColors{
		GardenScenery: {0x1E3F1C, 0x224520, 0xB08A5E, 0x775A3A, 0xA6E06A},
		QuarryScenery: {0x3A2C1A, 0x41321E, 0x9A8F84, 0x655C54, 0xF2C14E},
		LagoonScenery: {0x0C3A47, 0x0F4150, 0xD99C8F, 0x9A6562, 0x6FE3E0},
		ForestScenery: {0x221F36, 0x27253E, 0x5F8A6E, 0x3A5848, 0xB9A6FF},
		TempleScenery: {0x472420, 0x4F2A24, 0xD2AE6D, 0x967641, 0xFFD98A},
		CosmosScenery: {0x131747, 0x181D54, 0x6F7FE8, 0x434DA6, 0xFF7AD9},
	}),
	&daylight: daylight.variants([sceneryCount]groundColors{
		GardenScenery: {0xDDF2BC, 0xD3EBAF, 0x9C7A50, 0x6F5434, 0x5FA32E},
		QuarryScenery: {0xF1E4CB, 0xEADBBF, 0x857B72, 0x5C544D, 0xB87533},
		LagoonScenery: {0xCFF1EE, 0xC2EBE8, 0xB86F64, 0x854A44, 0x0E8F9B},
		ForestScenery: {0xE6E2F0, 0xDEDAEB, 0x54806A, 0x365646, 0x6E55CF},
		TempleScenery: {0xFCE8B8, 0xF7DFA8, 0xAD7040, 0x7C4C28, 0xC2291F},
		CosmosScenery: {0xE0E8FF, 0xD6DFFC, 0x6672D6, 0x424C9E, 0xC23E9B},
	}),
}

func (t *Theme) variants(grounds [sceneryCount]groundColors) *[sceneryCount]Theme {
	var themes [sceneryCount]Theme
	for scenery, g := range grounds {
		theme := *t
		theme.Floor = [2]color.NRGBA{rgb(g.floor), rgb(g.otherFloor)}
		theme.Wall, theme.WallShade, theme.Border = rgb(g.wall), rgb(g.wallShade), rgb(g.border)
		themes[scenery] = theme
	}
	return &themes
}

// In returns the style with the floor, walls and border of a scenery, if its theme has them.
func (s Style) In(scenery Scenery) Style {
	if themes, ok := sceneryThemes[s.Theme]; ok {
		s.Theme = &themes[scenery]
	}
	return s
}
