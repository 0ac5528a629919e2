package setupform

import "github.com/snake/snake/engine"

var presets = []struct {
	name string
	size engine.Size
}{
	{"Small", engine.Size{Width: 12, Height: 12}},
	{"Standard", engine.Size{Width: 20, Height: 20}},
	{"Large", engine.Size{Width: 30, Height: 30}},
	{"Tall", engine.Size{Width: 15, Height: 25}},
	{"Wide", engine.Size{Width: 32, Height: 20}},
}

func presetSizes() (sizes []engine.Size) {
	for _, preset := range presets {
		sizes = append(sizes, preset.size)
	}
	return sizes
}

func sizeName(size engine.Size) string {
	for _, preset := range presets {
		if preset.size == size {
			return preset.name
		}
	}
	return "Custom"
}
