package describe

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

var twistNames = map[engine.Twist]func() msg.Text{
	engine.Bricks: msg.TwistBricks, engine.Warp: msg.TwistWarp, engine.Flip: msg.TwistFlip,
	engine.Drift: msg.TwistDrift, engine.Magnet: msg.TwistMagnet, engine.Mirror: msg.TwistMirror,
	engine.Keys: msg.TwistKeys, engine.Crates: msg.TwistCrates, engine.Poison: msg.TwistPoison,
	engine.Mines: msg.TwistMines, engine.Statues: msg.TwistStatues, engine.Dark: msg.TwistDark,
	engine.Shields: msg.TwistShields, engine.Arrows: msg.TwistArrows, engine.Order: msg.TwistOrder,
	engine.Pickups: msg.TwistPickups, engine.Hunger: msg.TwistHunger, engine.Zen: msg.TwistZen,
}

// Twist returns a twist's name, such as "Bricks".
func Twist(twist engine.Twist) msg.Text { return lookUp(twistNames, twist, twist.String()) }

// Twists lists a set of twists by name. It is empty for plain Snake.
func Twists(twists engine.Twists) msg.Text {
	var names []msg.Text
	for twist := range twists.All() {
		names = append(names, Twist(twist))
	}
	return msg.List(names...)
}

var twistSentences = map[engine.Twist]func() msg.Text{
	engine.Bricks: msg.TwistruleBricks, engine.Warp: msg.TwistruleWarp, engine.Flip: msg.TwistruleFlip,
	engine.Drift: msg.TwistruleDrift, engine.Magnet: msg.TwistruleMagnet, engine.Mirror: msg.TwistruleMirror,
	engine.Keys: msg.TwistruleKeys, engine.Crates: msg.TwistruleCrates, engine.Poison: msg.TwistrulePoison,
	engine.Mines: msg.TwistruleMines, engine.Statues: msg.TwistruleStatues, engine.Dark: msg.TwistruleDark,
	engine.Shields: msg.TwistruleShields, engine.Arrows: msg.TwistruleArrows, engine.Order: msg.TwistruleOrder,
	engine.Pickups: msg.TwistrulePickups, engine.Hunger: msg.TwistruleHunger, engine.Zen: msg.TwistruleZen,
}

// TwistSentence says in one sentence how a twist is played.
func TwistSentence(twist engine.Twist) msg.Text { return lookUp(twistSentences, twist, "") }

// Match names a kind of match.
func Match(match engine.Match) msg.Text {
	if match == engine.Feast {
		return msg.GameFeast()
	}
	return msg.GameLastAlive()
}
