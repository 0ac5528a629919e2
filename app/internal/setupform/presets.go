package setupform

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// TallBoard fills a phone that is held upright.
var TallBoard = engine.Size{Width: 15, Height: 25}

var presets = []struct {
	name func() msg.Text
	size engine.Size
}{
	{msg.SetupSmall, engine.Size{Width: 12, Height: 12}},
	{msg.SetupStandard, engine.Size{Width: 20, Height: 20}},
	{msg.SetupLarge, engine.Size{Width: 30, Height: 30}},
	{msg.SetupTall, TallBoard},
	{msg.SetupWide, engine.Size{Width: 32, Height: 20}},
}

func presetSizes() (sizes []engine.Size) {
	for _, preset := range presets {
		sizes = append(sizes, preset.size)
	}
	return sizes
}

func sizeName(size engine.Size) msg.Text {
	for _, preset := range presets {
		if preset.size == size {
			return preset.name()
		}
	}
	return msg.GameCustom()
}
