package paint

import (
	"image/color"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// ThemeID names a theme in stored options.
type ThemeID string

// Theme is the palette of the board and of the screens around it.
type Theme struct {
	ID    ThemeID
	title func() msg.Text
	// Skin is the one that suits the theme best.
	Skin Skin

	Background, Panel, Text, Muted color.NRGBA
	// Accent marks the focus, and OnAccent is text on top of it.
	Accent, OnAccent color.NRGBA
	// Gold marks records, and Danger crashes and errors.
	Gold, Danger color.NRGBA

	Floor            [2]color.NRGBA
	Border           color.NRGBA
	Wall, WallShade  color.NRGBA
	Food, Leaf, Star color.NRGBA
	Portal           color.NRGBA
	// These are for the things that twists bring. Night is what hides the board in the dark.
	Wood, Stone, Steel, Poison, Arrow, OnFood, Night color.NRGBA
	// Iris is the color of a viper's eyes.
	Eye, Iris, Pupil color.NRGBA
	Mouth, Tongue    color.NRGBA
	// Sparkle is for confetti and crumbs, which need not stand out as a star must.
	Sparkle color.NRGBA
	// Shadow and Gloss are translucent.
	Shadow, Gloss color.NRGBA
	// SnakeColors are named, in order, by colorNames.
	SnakeColors [engine.MaxSnakes]SnakeColors
	colorNames  []Color
	extraColors []extraColor

	// Dotted boards imitate a pocket display: coarse dots that are on or off,
	// no shading, and snakes that move a whole cell at a time.
	Dotted bool
}

// brightest is the color of a light.
func (t *Theme) brightest() color.NRGBA {
	if t.Dotted {
		return t.Eye
	}
	return t.Sparkle
}

// shade returns c as it looks away from the light.
func (t *Theme) shade(c color.NRGBA) color.NRGBA {
	if t.Dotted {
		return c
	}
	return shaded(c)
}

// Themes returns every theme, the default first.
func Themes() []*Theme { return []*Theme{&forest, &lcd, &beacon, &daylight} }

// ThemeByID returns the default for an ID that this version does not know.
func ThemeByID(id ThemeID) *Theme {
	for _, theme := range Themes() {
		if theme.ID == id {
			return theme
		}
	}
	return &forest
}

var forest = Theme{
	ID: "forest", title: msg.LookThemeForest, Skin: Skin{Head: RoundHead, Body: SmoothBody, Food: AppleFood},
	Background: rgb(0x0E1915), Panel: rgb(0x172821), Text: rgb(0xEAF4EE), Muted: rgb(0x9DB5A8),
	Accent: rgb(0x6BEA8F), OnAccent: rgb(0x0B1A12), Gold: rgb(0xF2C14E), Danger: rgb(0xFF6B66),
	Floor: [2]color.NRGBA{rgb(0x1C382B), rgb(0x204031)}, Border: rgb(0xF2C14E),
	Wall: rgb(0x71869A), WallShade: rgb(0x46566A),
	Food: rgb(0xF0524F), Leaf: rgb(0x7BD85C), Star: rgb(0xFFD447), Portal: rgb(0xC9A2FF),
	Eye: rgb(0xFFFFFF), Iris: rgb(0xFFE27A), Pupil: rgb(0x0E1915), Mouth: rgb(0x7A1626), Tongue: rgb(0xF0524F), Sparkle: rgb(0xFFDD66),
	Shadow: Faded(rgb(0x020A06), 0.36), Gloss: Faded(rgb(0xFFFFFF), 0.2),
	Wood: rgb(0xCB8A4A), Stone: rgb(0xAAB2B0), Steel: rgb(0x8FD0FF), Poison: rgb(0xB46CF0), Arrow: rgb(0xFFB15C), OnFood: rgb(0xFFFFFF), Night: rgb(0x050A08),
	colorNames: []Color{Green, Blue, Orange, Pink, Yellow, Violet, Teal, Sand},
	SnakeColors: snakeColors(0x6BEA8F, 0x25A99A, 0x7CC7FF, 0x4A7FE8, 0xFFB65C, 0xE87A33, 0xFF9BD8, 0xC961D8,
		0xE8E86B, 0xA8B83C, 0xB9A6FF, 0x7E68D8, 0x7DEDE6, 0x35A8BD, 0xE6DCCB, 0xAD9A80),
	extraColors: []extraColor{
		{Flame, Orange, 0xFFC23D, 0xF03A2E}, {Ice, Teal, 0xF0FCFF, 0x5CB4F5}, {Sunset, Pink, 0xFF9E7A, 0x9A55F0},
		{Aurora, Green, 0x5CFFC4, 0xA45CFF}, {Gold, Yellow, 0xFFDD55, 0xCC8A14},
	},
}

var lcd = Theme{
	ID: "lcd", title: msg.LookThemeLcd, Skin: Skin{Head: SquareHead, Body: BlockBody, Food: AppleFood},
	Background: rgb(0xA7C472), Panel: rgb(0x96B463), Text: rgb(0x1B2A12), Muted: rgb(0x34491F),
	Accent: rgb(0x1F3014), OnAccent: rgb(0xC3DC92), Gold: rgb(0x1B2A12), Danger: rgb(0x101A0A),
	Floor: [2]color.NRGBA{rgb(0xB4CF80), rgb(0xAEC97A)}, Border: rgb(0x1F3014),
	Wall: rgb(0x5C7839), WallShade: rgb(0x405728),
	Food: rgb(0x1F3014), Leaf: rgb(0x405728), Star: rgb(0x1F3014), Portal: rgb(0x1F3014),
	Eye: rgb(0xD3E8A8), Iris: rgb(0xD3E8A8), Pupil: rgb(0x101A0A), Tongue: rgb(0x1F3014), Sparkle: rgb(0x1F3014),
	Wood: rgb(0x6F8C47), Stone: rgb(0x5C7839), Steel: rgb(0x1F3014), Poison: rgb(0x1F3014), Arrow: rgb(0x405728), OnFood: rgb(0xD3E8A8), Night: rgb(0x5F7A3E),
	Dotted: true, colorNames: []Color{Black},
	SnakeColors: snakeColors(0x1F3014, 0x1F3014),
}

// beacon keeps to blues and oranges, which stay apart in each common kind of
// color blindness.
var beacon = Theme{
	ID: "beacon", title: msg.LookThemeBeacon, Skin: Skin{Head: RoundHead, Body: SmoothBody, Food: AppleFood},
	Background: rgb(0x0A1020), Panel: rgb(0x18223B), Text: rgb(0xF4F7FF), Muted: rgb(0xA9B6D3),
	Accent: rgb(0x7CCBFF), OnAccent: rgb(0x061020), Gold: rgb(0xF5E663), Danger: rgb(0xFF9A3D),
	Floor: [2]color.NRGBA{rgb(0x131D36), rgb(0x182442)}, Border: rgb(0xF4F7FF),
	Wall: rgb(0x7A8194), WallShade: rgb(0x4B5163),
	Food: rgb(0xFF9A1F), Leaf: rgb(0xF4F7FF), Star: rgb(0xF5E663), Portal: rgb(0xE3A3CB),
	Eye: rgb(0xFFFFFF), Iris: rgb(0xFFF6B0), Pupil: rgb(0x061020), Mouth: rgb(0x4A1C08), Tongue: rgb(0xFF7A3D), Sparkle: rgb(0xF5E663),
	Shadow: Faded(rgb(0x01030A), 0.45), Gloss: Faded(rgb(0xFFFFFF), 0.22),
	Wood: rgb(0xC9A06A), Stone: rgb(0xB4B9C6), Steel: rgb(0x9FDBFF), Poison: rgb(0xCC79A7), Arrow: rgb(0xF5E663), OnFood: rgb(0x061020), Night: rgb(0x02040A),
	colorNames: []Color{Blue, Yellow, White, Pink, Green, Orange, Violet, Sand},
	SnakeColors: snakeColors(0x7CCBFF, 0x3C8FE0, 0xF5E663, 0xC9B52E, 0xF1F1F1, 0xB4B9C6, 0xE58FC0, 0xB85F96,
		0x3FCBA0, 0x1A9474, 0xF0854A, 0xC25A1E, 0x9FA8FF, 0x6670D6, 0xCDBB9A, 0x998660),
	extraColors: []extraColor{
		{Flame, Orange, 0xFFE9A8, 0xE0561E}, {Ice, White, 0xF0FCFF, 0x5CB4F5}, {Sunset, Pink, 0xFFB9A0, 0x7F6BF0},
		{Aurora, Green, 0x7DFFE0, 0x7F6BF0}, {Gold, Yellow, 0xFFE680, 0xB8901E},
	},
}

var daylight = Theme{
	ID: "daylight", title: msg.LookThemeDaylight, Skin: Skin{Head: RoundHead, Body: SmoothBody, Food: AppleFood},
	Background: rgb(0xFBF4E2), Panel: rgb(0xEEE2C4), Text: rgb(0x2B2A22), Muted: rgb(0x645D48),
	Accent: rgb(0x1B7A4B), OnAccent: rgb(0xFFFFFF), Gold: rgb(0x9A5B00), Danger: rgb(0xC2291F),
	Floor: [2]color.NRGBA{rgb(0xE4EDBE), rgb(0xDBE6B0)}, Border: rgb(0xD99A1C),
	Wall: rgb(0x9C8468), WallShade: rgb(0x6F5A44),
	Food: rgb(0xDB3A34), Leaf: rgb(0x3C8C2F), Star: rgb(0xC77700), Portal: rgb(0x7443C9),
	Eye: rgb(0xFFFFFF), Iris: rgb(0xFFE27A), Pupil: rgb(0x16211A), Mouth: rgb(0x64101E), Tongue: rgb(0xDB3A34), Sparkle: rgb(0xFFBE1A),
	Shadow: Faded(rgb(0x33420F), 0.22), Gloss: Faded(rgb(0xFFFFFF), 0.17),
	Wood: rgb(0xB87533), Stone: rgb(0x7F8683), Steel: rgb(0x1F66B8), Poison: rgb(0x8A3FD1), Arrow: rgb(0xC25A10), OnFood: rgb(0xFFFFFF), Night: rgb(0x59644A),
	colorNames: []Color{Green, Blue, Orange, Pink, Olive, Violet, Teal, Slate},
	SnakeColors: snakeColors(0x1E9657, 0x146B78, 0x2F74DB, 0x2A4AA6, 0xD9691A, 0xA64416, 0xC23E9B, 0x862F96,
		0x7D8510, 0x565E12, 0x6E55CF, 0x49388F, 0x0E8F9B, 0x0D6070, 0x6B6257, 0x453E36),
	extraColors: []extraColor{
		{Flame, Orange, 0xE87410, 0xB3141E}, {Ice, Teal, 0x2C9FD6, 0x4A63B8}, {Sunset, Pink, 0xE0564C, 0x6A2FB8},
		{Aurora, Green, 0x0AA37F, 0x7A35CF}, {Gold, Olive, 0xC48F00, 0x8A5A00},
	},
}
