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
