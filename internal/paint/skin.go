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
	CatHead     Head = "cat"
	BugHead     Head = "bug"
	NinjaHead   Head = "ninja"
	DragonHead  Head = "dragon"
	KingHead    Head = "king"
)

// Heads lists the heads that a player can choose or earn. A new one goes last,
// since rooms know a head by its place here.
func Heads() []Head {
	return []Head{RoundHead, ViperHead, SquareHead, CyclopsHead, RobotHead, CatHead, BugHead, NinjaHead, DragonHead, KingHead}
}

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
	ChevronBody Body = "chevrons"
	HeartBody   Body = "hearts"
	ScaleBody   Body = "scales"
	BoltBody    Body = "bolts"
	StarBody    Body = "stars"
	HollowBody  Body = "hollow"
)

// Bodies is [Heads] for bodies.
func Bodies() []Body {
	return []Body{SmoothBody, BlockBody, BeadBody, StripedBody, DiamondBody, ChevronBody, HeartBody, ScaleBody, BoltBody, StarBody}
}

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
