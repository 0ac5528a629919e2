package engine

import (
	"iter"
	"math/bits"
	"strings"
)

// Twist is a rule that a player switches on. docs/twists.md has each in full.
type Twist uint8

// A twist's number is its bit in files and messages, so a new one goes last.
const (
	// Bricks adds a wall for every second apple.
	Bricks Twist = iota
	// Warp lays apples in pairs: a head that eats one comes out at the other.
	Warp
	// Flip swaps head and tail at each apple.
	Flip
	// Drift moves the apples diagonally.
	Drift
	// Magnet draws apples to a head.
	Magnet
	// Mirror gives a lone snake a twin, turned half a circle about the centre.
	Mirror
	// Keys locks each apple until its key is taken.
	Keys
	// Crates packs each apple in a crate, to be pushed onto a mark.
	Crates
	// Poison lays toadstools, which reverse a snake's turns.
	Poison
	// Mines plants a mine for each apple.
	Mines
	// Statues turns the cells that a body covered at a meal to stone.
	Statues
	// Dark lights only what is near a head.
	Dark
	// Shields bars some sides of each apple.
	Shields
	// Arrows leaves an arrow at each turn, which steers whoever enters it.
	Arrows
	// Order lays five numbered apples, to be eaten in turn.
	Order
	// Pickups brings scissors, a snail or a gem with every fourth apple.
	Pickups
	// Hunger shrinks a snake that goes too long without an apple.
	Hunger
	// Zen stops a lone snake where it would have crashed.
	Zen
)

// twistTable holds each twist's name and its part in a step.
var twistTable = [...]struct {
	name  string
	hooks hooks
}{
	Bricks: {"bricks", bricks}, Warp: {"warp", warp}, Flip: {"flip", flip},
	Drift: {"drift", drift}, Magnet: {"magnet", magnet}, Mirror: {"mirror", mirror},
	Keys: {"keys", keys}, Crates: {"crates", crates}, Poison: {"poison", poison},
	Mines: {"mines", mines}, Statues: {"statues", statues}, Dark: {"dark", hooks{}},
	Shields: {"shields", shields}, Arrows: {"arrows", arrows}, Order: {"order", order},
	Pickups: {"pickups", pickups}, Hunger: {"hunger", hunger}, Zen: {"zen", zen},
}

// String returns the twist's name in lower case.
func (t Twist) String() string {
	if int(t) >= len(twistTable) {
		return nameOf(nil, t)
	}
	return twistTable[t].name
}

// Twists is a set of twists. The zero value is plain Snake.
type Twists uint32

const (
	everyTwist Twists = 1<<len(twistTable) - 1
	noTwists          = "none"
)

// AllTwists returns every twist, in the order in which sets are written.
func AllTwists() []Twist {
	all := make([]Twist, len(twistTable))
	for t := range all {
		all[t] = Twist(t)
	}
	return all
}

// TwistsOf returns the set of the given twists.
func TwistsOf(twists ...Twist) (set Twists) {
	for _, t := range twists {
		set = set.With(t)
	}
	return set
}

// ParseTwists reads names with commas between them, in any order, or "none".
// It refuses an unknown name, and with a [TwistError] twists that do not mix.
func ParseTwists(text string) (Twists, error) {
	var set Twists
	if strings.EqualFold(strings.TrimSpace(text), noTwists) {
		return set, nil
	}
	for name := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		t, err := parseName[Twist]("twist", everyTwist.Names(), name)
		if err != nil {
			return 0, refuse(ErrRules, "%v", err)
		}
		set = set.With(t)
	}
	if err := set.validate(); err != nil {
		return 0, err
	}
	return set, nil
}

// Has reports whether t is in the set.
func (s Twists) Has(t Twist) bool { return s&(1<<t) != 0 }

// With returns the set with t in it.
func (s Twists) With(t Twist) Twists { return s | 1<<t }

// Without returns the set with t taken out.
func (s Twists) Without(t Twist) Twists { return s &^ (1 << t) }

// All yields the twists of the set, in the order of [AllTwists].
func (s Twists) All() iter.Seq[Twist] {
	return func(yield func(Twist) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(Twist(bits.TrailingZeros32(uint32(rest)))) {
				return
			}
		}
	}
}

// Names returns the names of the twists in the set. It is never nil.
func (s Twists) Names() []string {
	names := []string{}
	for t := range s.All() {
		names = append(names, t.String())
	}
	return names
}

// String returns the set in the form that [ParseTwists] reads.
func (s Twists) String() string {
	if s == 0 {
		return noTwists
	}
	return strings.Join(s.Names(), ",")
}
