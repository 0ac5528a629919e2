package paint

import (
	"image"
	"slices"
)

// undoLog keeps the pixels that a pen paints over, so that whatever is drawn
// on top of a board can be taken off again without repainting any cell.
type undoLog struct {
	patches []patch
	pixels  []byte
}

// patch is an area of a picture, whose old rows are in the log from an offset.
type patch struct {
	target *image.RGBA
	area   image.Rectangle
	offset int
}

// save does nothing to a nil log.
func (u *undoLog) save(target *image.RGBA, area image.Rectangle) {
	if u == nil {
		return
	}
	// The details of a shape mostly lie inside what was saved for the shape itself.
	recent := u.patches[max(len(u.patches)-4, 0):]
	if slices.ContainsFunc(recent, func(p patch) bool { return p.target == target && area.In(p.area) }) {
		return
	}
	u.patches = append(u.patches, patch{target, area, len(u.pixels)})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		u.pixels = append(u.pixels, rowOf(target, area, y)...)
	}
}

// restore puts all the pixels back, and empties the log.
func (u *undoLog) restore() {
	for _, p := range slices.Backward(u.patches) {
		for y, offset := p.area.Min.Y, p.offset; y < p.area.Max.Y; y++ {
			offset += copy(rowOf(p.target, p.area, y), u.pixels[offset:])
		}
	}
	clear(u.patches)
	u.patches, u.pixels = u.patches[:0], u.pixels[:0]
}

// appendAreas adds the saved areas to a list, joining those that overlap in turn.
func (u *undoLog) appendAreas(areas []image.Rectangle) []image.Rectangle {
	for i, p := range u.patches {
		if last := len(areas) - 1; i > 0 && areas[last].Overlaps(p.area) {
			areas[last] = areas[last].Union(p.area)
		} else {
			areas = append(areas, p.area)
		}
	}
	return areas
}

func rowOf(picture *image.RGBA, area image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
}
