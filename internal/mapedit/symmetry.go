package mapedit

import (
	"slices"

	"github.com/snake/snake/engine"
)

// Symmetry is a set of mirrors that repeat each stroke.
type Symmetry uint8

// The mirrors pass through the centre of the board.
const (
	NoMirror Symmetry = iota
	LeftRight
	TopBottom
	BothMirrors
)

// mirrorImages returns original and then its reflections, one to a cell. Opposite
// images come together, so that portals pair up across the centre.
func (s Symmetry) mirrorImages(original engine.Start, size engine.Size) []engine.Start {
	images := append(make([]engine.Start, 0, 4), original)
	for _, flip := range [...]Symmetry{BothMirrors, LeftRight, TopBottom} {
		image := flip.reflect(original, size)
		if s&flip == flip && !slices.ContainsFunc(images, func(other engine.Start) bool { return other.Head == image.Head }) {
			images = append(images, image)
		}
	}
	return images
}

func (s Symmetry) reflect(image engine.Start, size engine.Size) engine.Start {
	dx, dy := image.Heading.Delta()
	if s&LeftRight != 0 {
		image.Head.X, dx = size.Width-1-image.Head.X, -dx
	}
	if s&TopBottom != 0 {
		image.Head.Y, dy = size.Height-1-image.Head.Y, -dy
	}
	image.Heading = towards(engine.Cell{}, engine.Cell{X: dx, Y: dy})
	return image
}
