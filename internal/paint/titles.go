package paint

import "github.com/snake/snake/internal/msg"

var (
	headTitles = map[Head]func() msg.Text{
		RoundHead: msg.LookHeadRound, ViperHead: msg.LookHeadViper, SquareHead: msg.LookHeadSquare,
		CyclopsHead: msg.LookHeadCyclops, RobotHead: msg.LookHeadRobot, CatHead: msg.LookHeadCat, BugHead: msg.LookHeadBug,
		NinjaHead: msg.LookHeadNinja, DragonHead: msg.LookHeadDragon, KingHead: msg.LookHeadKing,
	}
	bodyTitles = map[Body]func() msg.Text{
		SmoothBody: msg.LookBodySmooth, BlockBody: msg.LookBodyBlocks, BeadBody: msg.LookBodyBeads,
		StripedBody: msg.LookBodyStripes, DiamondBody: msg.LookBodyDiamonds, ChevronBody: msg.LookBodyChevrons,
		HeartBody: msg.LookBodyHearts, ScaleBody: msg.LookBodyScales, BoltBody: msg.LookBodyBolts, StarBody: msg.LookBodyStars,
	}
	foodTitles = map[Food]func() msg.Text{
		AppleFood: msg.LookFoodApple, CherryFood: msg.LookFoodCherries, StrawberryFood: msg.LookFoodStrawberry,
		DoughnutFood: msg.LookFoodDoughnut, MouseFood: msg.LookFoodMouse,
	}
	colorTitles = map[Color]func() msg.Text{
		Green: msg.LookColorGreen, Blue: msg.LookColorBlue, Orange: msg.LookColorOrange, Pink: msg.LookColorPink,
		Yellow: msg.LookColorYellow, Violet: msg.LookColorViolet, Teal: msg.LookColorTeal, Sand: msg.LookColorSand,
		White: msg.LookColorWhite, Olive: msg.LookColorOlive, Slate: msg.LookColorSlate, Black: msg.LookColorBlack,
		Flame: msg.LookColorFlame, Ice: msg.LookColorIce, Sunset: msg.LookColorSunset, Aurora: msg.LookColorAurora, Gold: msg.LookColorGold,
	}
)

// titleOf names an unknown ID like the one that it is drawn as.
func titleOf[ID comparable](titles map[ID]func() msg.Text, id, first ID) msg.Text {
	if title, known := titles[id]; known {
		return title()
	}
	return titles[first]()
}

// Title returns the name that players see.
func (t *Theme) Title() msg.Text { return t.title() }

// Title returns the name that players see.
func (h Head) Title() msg.Text { return titleOf(headTitles, h, RoundHead) }

// Title returns the name that players see.
func (b Body) Title() msg.Text { return titleOf(bodyTitles, b, SmoothBody) }

// Title returns the name that players see.
func (f Food) Title() msg.Text { return titleOf(foodTitles, f, AppleFood) }

// Title returns the name that players see.
func (c Color) Title() msg.Text { return titleOf(colorTitles, c, Green) }
