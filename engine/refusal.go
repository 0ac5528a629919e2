package engine

import (
	"fmt"
	"strings"
)

// Refusal is why a twist cannot be played with the rest of a setup.
type Refusal uint8

// The first six are about two twists, and the others about one.
const (
	// BothServeApples means that each decides how an apple arrives.
	BothServeApples Refusal = iota
	// SuddenBars means that bars could appear right in front of a head.
	SuddenBars
	// ArrowsStopCrates means that lining up a push leaves arrows in its way.
	ArrowsStopCrates
	// TwinCannotWarp means that the twin would have nowhere to come out.
	TwinCannotWarp
	// WaitsOnFuse means that a snake could be made to wait beside a lit mine.
	WaitsOnFuse
	// NothingKills means that one twist is a danger, and the other has none.
	NothingKills
	// SoloOnly means that the twist is for one snake, and not for a match.
	SoloOnly
	// UnevenMap means that the map changes when it is turned half a circle.
	UnevenMap
	// NoRoomForTwin means that a snake and its twin cannot start apart.
	NoRoomForTwin
	// SpoilsGoal means that the twist is among [GoalKind.Clashes].
	SpoilsGoal
)

var refusalTexts = []string{
	BothServeApples:  "each decides how an apple arrives",
	SuddenBars:       "bars could appear right in front of a head",
	ArrowsStopCrates: "lining up a push would leave arrows in the crate's way",
	TwinCannotWarp:   "the twin would have nowhere to come out",
	WaitsOnFuse:      "a snake could be made to wait beside a lit mine",
	NothingKills:     "nothing kills in zen",
	SoloOnly:         "is for one snake, and not for a match",
	UnevenMap:        "needs a map that is the same when turned half a circle, such as open",
	NoRoomForTwin:    "needs a map with room for two snakes to start apart, such as open",
	SpoilsGoal:       "does not go with this goal",
}

// String returns the reason in plain English.
func (r Refusal) String() string { return nameOf(refusalTexts, r) }

// clashes lists the pairs that do not mix.
var clashes = []TwistError{
	{Warp, Crates, BothServeApples}, {Keys, Crates, BothServeApples}, {Crates, Order, BothServeApples},
	{Drift, Shields, SuddenBars}, {Magnet, Shields, SuddenBars}, {Crates, Shields, SuddenBars},
	{Crates, Arrows, ArrowsStopCrates},
	{Warp, Mirror, TwinCannotWarp},
	{Flip, Mines, WaitsOnFuse},
	{Mines, Zen, NothingKills}, {Hunger, Zen, NothingKills},
}

// TwistError refuses a twist. For [errors.Is], it is an [ErrRules].
type TwistError struct {
	// Other is the twist that Twist does not mix with, or else Twist again.
	Twist, Other Twist
	Reason       Refusal
}

// Error gives the reason, and what is allowed.
func (e *TwistError) Error() string {
	if e.Other == e.Twist {
		return fmt.Sprintf("the twist %v %v", e.Twist, e.Reason)
	}
	return fmt.Sprintf("the twists %v and %v do not mix: %v; %v mixes with all but %s",
		e.Twist, e.Other, e.Reason, e.Twist, strings.Join(e.Twist.Clashes().Names(), ", "))
}

// Unwrap returns [ErrRules].
func (e *TwistError) Unwrap() error { return ErrRules }

// Clashes returns the twists that t does not mix with.
func (t Twist) Clashes() (others Twists) {
	for _, c := range clashes {
		if t == c.Twist || t == c.Other {
			others |= TwistsOf(c.Twist, c.Other).Without(t)
		}
	}
	return others
}

// Solo reports whether t is for one snake alone.
func (t Twist) Solo() bool { return t == Mirror || t == Zen }

// validate refuses an unknown twist, and with a [TwistError] two that do not mix.
func (s Twists) validate() error {
	if s&^everyTwist != 0 {
		return refuse(ErrRules, "unknown twists %#x", uint32(s&^everyTwist))
	}
	for _, c := range clashes {
		if s.Has(c.Twist) && s.Has(c.Other) {
			return &TwistError{c.Twist, c.Other, c.Reason}
		}
	}
	return nil
}

func (r Rules) validateTwists() error {
	if err := r.Twists.validate(); err != nil {
		return err
	}
	for t := range r.Twists.All() {
		if t.Solo() && (r.Snakes > 1 || r.Match != LastAlive) {
			return &TwistError{t, t, SoloOnly}
		}
	}
	return nil
}
