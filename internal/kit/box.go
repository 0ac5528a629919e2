package kit

import "fyne.io/fyne/v2"

// Box is a rectangle in canvas units.
type Box struct{ X, Y, W, H float32 }

// BoxOf returns a box of the given size at the origin.
func BoxOf(size fyne.Size) Box { return Box{W: size.Width, H: size.Height} }

// Place moves and resizes an object to fill b.
func (b Box) Place(object fyne.CanvasObject) {
	object.Move(fyne.NewPos(b.X, b.Y))
	object.Resize(fyne.NewSize(max(b.W, 0), max(b.H, 0)))
}

// Inset returns b with a margin taken off each side.
func (b Box) Inset(x, y float32) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// Centered returns a box of the given size about the centre of b.
func (b Box) Centered(w, h float32) Box { return b.Inset((b.W-w)/2, (b.H-h)/2) }

// Center returns the middle of b.
func (b Box) Center() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Overlaps reports whether the two boxes share any area.
func (b Box) Overlaps(o Box) bool {
	return b.X < o.X+o.W && o.X < b.X+b.W && b.Y < o.Y+o.H && o.Y < b.Y+b.H
}

// Within returns b, moved as little as will bring it inside limits.
func (b Box) Within(limits Box) Box {
	b.X = max(limits.X, min(b.X, limits.X+limits.W-b.W))
	b.Y = max(limits.Y, min(b.Y, limits.Y+limits.H-b.H))
	return b
}

// CutTop removes a strip from the top of b and returns it.
func (b *Box) CutTop(h float32) Box {
	b.Y, b.H = b.Y+h, b.H-h
	return Box{b.X, b.Y - h, b.W, h}
}

// CutBottom removes a strip from the bottom of b and returns it.
func (b *Box) CutBottom(h float32) Box {
	b.H -= h
	return Box{b.X, b.Y + b.H, b.W, h}
}

// CutLeft removes a strip from the left of b and returns it.
func (b *Box) CutLeft(w float32) Box {
	b.X, b.W = b.X+w, b.W-w
	return Box{b.X - w, b.Y, w, b.H}
}

// CutRight removes a strip from the right of b and returns it.
func (b *Box) CutRight(w float32) Box {
	b.W -= w
	return Box{b.X + b.W, b.Y, w, b.H}
}
