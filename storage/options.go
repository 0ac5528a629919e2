package storage

import (
	"maps"
	"slices"

	"github.com/snake/snake/engine"
	boards "github.com/snake/snake/engine/maps"
)

// Names of things that the UI defines. Empty means its default, and it must
// expect ones that it does not know.
type (
	// ThemeID names a theme.
	ThemeID string
	// HeadID names a shape of head.
	HeadID string
	// BodyID names a shape of body.
	BodyID string
	// FoodID names a shape of food.
	FoodID string
	// ColorID names a colour of snake. Empty means the theme's.
	ColorID string
	// LanguageID names a language. Empty means the system's.
	LanguageID string
	// ActionID names something that a key does.
	ActionID string
	// KeyID names a key.
	KeyID string
)

// PadLayout says where the direction pad sits, or that it is two buttons.
type PadLayout string

// The layouts of the pad.
const (
	PadCenter PadLayout = ""
	PadLeft   PadLayout = "left"
	PadRight  PadLayout = "right"
	// PadTurns is two buttons that turn the snake left and right.
	PadTurns PadLayout = "turns"
)

// The limits of options.
const (
	maxVolume   = 10
	maxTextSize = 2
	maxStrength = 3
)

// Options are a player's choices.
type Options struct {
	// Solo and Versus are the latest setups of each kind of game.
	Solo   Choice
	Versus VersusChoice
	Name   string
	// Volume runs from 0 to 10.
	Volume int
	Muted  bool

	Theme ThemeID
	Head  HeadID
	Body  BodyID
	Food  FoodID

	Pad, ReduceMotion, GridLines, FullScreen bool
	// Keys holds only the bindings that differ from the defaults.
	Keys map[ActionID]KeyID

	// Server is the address that the player chose for rooms, and Leaderboard
	// the one to which they have agreed to send scores. Either may be empty.
	// An import changes neither.
	Server, Leaderboard string

	// Color is that of the player's snake.
	Color ColorID
	// MusicVolume runs from 0 to 10.
	MusicVolume int
	HapticsOff  bool
	// WholeBoard shows all of a board, however small that makes its cells.
	WholeBoard bool
	PadLayout  PadLayout
	// AutopilotSize is the board on which the autopilot plays. It is zero until one is chosen.
	AutopilotSize engine.Size
	// MetTwists are those that have been explained to the player.
	MetTwists engine.Twists
	Party     Party
	// AskedName is set once a room has asked the player for a name.
	AskedName bool
	Language  LanguageID
	// TextSize runs from 0, the usual size, to 2.
	TextSize int
}

// Choice is a setup without its seed. The rules and size are valid, but the
// map may be gone, or may not fit the size.
type Choice struct {
	Rules engine.Rules
	Size  engine.Size
	Map   boards.ID
	// Own tells apart the player's maps whose content is Map. It may be zero.
	Own MapID
}

// VersusChoice is a setup for several snakes. The store sets Rules.Snakes to
// the sum of Humans and Rivals, which is at least 2.
type VersusChoice struct {
	Choice
	Humans, Rivals int
	// Strength is that of the rivals, from 0 to 3.
	Strength int
}

// Options returns the player's options, each within its range.
func (s *Store) Options() Options { return s.options.get() }

// SetOptions stores options, after bringing each within its range. Those that
// it leaves as they were do not undo what another running copy has changed.
func (s *Store) SetOptions(options Options) { s.options.set(options) }

// NewPlayer reports whether no option has ever been stored here, and no game played.
func (s *Store) NewPlayer() bool {
	_, rebuilding := s.journal.Rebuilding()
	return s.options.document().At == 0 && s.journal.Summary().Entries == 0 && !rebuilding && s.Saved() == nil && s.replays.Empty()
}

// defaultOptions returns the options of a new player.
func defaultOptions() Options {
	solo := Choice{Rules: engine.DefaultRules(), Size: engine.Size{Width: 20, Height: 20}, Map: boards.ID(boards.Open)}
	versus := VersusChoice{Choice: solo, Humans: 1, Rivals: 1, Strength: 1}
	versus.Rules.Snakes, versus.Rules.Apples = 2, 3
	return Options{Solo: solo, Versus: versus, Volume: 7, MusicVolume: 7}
}

// normalized returns a copy of o with every value in range.
func (o Options) normalized() Options {
	defaults, v := defaultOptions(), &o.Versus
	v.Humans = clamp(v.Humans, 1, engine.MaxSnakes)
	v.Rivals = clamp(v.Rivals, max(0, 2-v.Humans), engine.MaxSnakes-v.Humans)
	v.Strength = clamp(v.Strength, 0, maxStrength)
	v.Choice = v.normalized(defaults.Versus.Choice, v.Humans+v.Rivals)
	o.Solo = o.Solo.normalized(defaults.Solo, 1)
	o.Name, o.Party = CleanName(o.Name), o.Party.normalized()
	o.Volume = clamp(o.Volume, 0, maxVolume)
	o.TextSize = clamp(o.TextSize, 0, maxTextSize)
	o.MusicVolume = clamp(o.MusicVolume, 0, maxVolume)
	if !slices.Contains([]PadLayout{PadLeft, PadRight, PadTurns}, o.PadLayout) {
		o.PadLayout = PadCenter
	}
	if o.AutopilotSize.Validate() != nil {
		o.AutopilotSize = engine.Size{}
	}
	if o.Keys = maps.Clone(o.Keys); len(o.Keys) == 0 {
		o.Keys = nil
	}
	return o
}

func (c Choice) normalized(fallback Choice, snakes int) Choice {
	c.Rules.Snakes, fallback.Rules.Snakes = snakes, snakes
	if c.Rules.Validate() != nil {
		c.Rules = fallback.Rules
	}
	if c.Size.Validate() != nil {
		c.Size = fallback.Size
	}
	if c.Map == "" {
		c.Map = fallback.Map
	}
	return c
}

func clamp(value, least, most int) int { return min(max(value, least), most) }
