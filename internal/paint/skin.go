package paint

// Skin is a player's choice of shapes and color. An ID that this version does not know
// is drawn as the first of its kind.
type Skin struct {
	Head  Head
	Body  Body
	Food  Food
	Color Color
}

// Head is a shape of head.
type Head string

// The heads.
const (
	RoundHead   Head = "round"
	ViperHead   Head = "viper"
	SquareHead  Head = "square"
	CyclopsHead Head = "cyclops"
	RobotHead   Head = "robot"
)

// Heads lists the heads that a player can choose.
func Heads() []Head { return []Head{RoundHead, ViperHead, SquareHead, CyclopsHead, RobotHead} }

// Body is a pattern of body.
type Body string

// The bodies. HollowBody is kept for computer rivals, so that people can
// tell their own snakes from them without color.
const (
	SmoothBody  Body = "smooth"
	BlockBody   Body = "blocks"
	BeadBody    Body = "beads"
	StripedBody Body = "stripes"
	DiamondBody Body = "diamonds"
	HollowBody  Body = "hollow"
)

// Bodies lists the bodies that a player can choose.
func Bodies() []Body { return []Body{SmoothBody, BlockBody, BeadBody, StripedBody, DiamondBody} }

// Food is what an apple looks like.
type Food string

// The foods.
const (
	AppleFood      Food = "apple"
	CherryFood     Food = "cherries"
	StrawberryFood Food = "strawberry"
	DoughnutFood   Food = "doughnut"
	MouseFood      Food = "mouse"
)

// Foods lists the foods that a player can choose.
func Foods() []Food { return []Food{AppleFood, CherryFood, StrawberryFood, DoughnutFood, MouseFood} }
