package describe

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// Split names a split, as in "25 apples".
func Split(split engine.Split) msg.Text {
	if split == engine.SplitFull {
		return msg.SplitFull()
	}
	return msg.SplitApples(split.Apples())
}
