package kit

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Each tile costs a draw call in every frame, and each changed tile an upload.
const (
	tilePixels   = 320
	maxTilesWide = 4
)

// TiledImage shows a picture pixel for pixel. It is cut into tiles, because Fyne
// uploads a whole texture when any part of it changes.
type TiledImage struct {
	// Container holds the tiles. Its parent must lie on a whole pixel.
	Container *fyne.Container
	picture   *image.RGBA
	tiles     []tile
}

type tile struct {
	area   image.Rectangle
	pixels *image.RGBA
	view   *canvas.Image
}

// NewTiledImage returns a tiled image without a picture.
func NewTiledImage() *TiledImage { return &TiledImage{Container: container.NewWithoutLayout()} }

// SetPicture shows a picture, whose later changes are reported to [TiledImage.Update].
func (m *TiledImage) SetPicture(picture *image.RGBA, scale float32) {
	m.Release()
	m.picture = picture
	size := picture.Rect.Size()
	across, down := min(1+size.X/tilePixels, maxTilesWide), min(1+size.Y/tilePixels, maxTilesWide)
	for i := range across * down {
		x, y := i%across, i/across
		area := image.Rect(x*size.X/across, y*size.Y/down, (x+1)*size.X/across, (y+1)*size.Y/down)
		pixels := image.NewRGBA(image.Rectangle{Max: area.Size()})
		view := &canvas.Image{Image: pixels, ScaleMode: canvas.ImageScalePixels}
		PixelBox(area, scale).Place(view)
		m.tiles = append(m.tiles, tile{area, pixels, view})
		m.Container.Objects = append(m.Container.Objects, view)
	}
	m.Container.Resize(fyne.NewSize(float32(size.X)/scale, float32(size.Y)/scale))
	m.Update([]image.Rectangle{picture.Rect})
}

// Release gives up the picture and its textures. Fyne would keep them for a
// minute after they were last drawn, at megabytes for each board.
func (m *TiledImage) Release() {
	for _, t := range m.tiles {
		t.view.Image = nil
		canvas.Refresh(t.view)
	}
	m.picture, m.tiles, m.Container.Objects = nil, nil, nil
}

// Update shows the present pixels of some areas of the picture.
func (m *TiledImage) Update(areas []image.Rectangle) {
	for _, t := range m.tiles {
		touched := false
		for _, area := range areas {
			if area = area.Intersect(t.area); !area.Empty() {
				draw.Draw(t.pixels, area.Sub(t.area.Min), m.picture, area.Min, draw.Src)
				touched = true
			}
		}
		if touched {
			canvas.Refresh(t.view)
		}
	}
}

// PixelBox converts pixels to canvas units.
func PixelBox(area image.Rectangle, scale float32) Box {
	return Box{float32(area.Min.X) / scale, float32(area.Min.Y) / scale, float32(area.Dx()) / scale, float32(area.Dy()) / scale}
}

// Pixels returns the whole pixels that a box covers.
func (b Box) Pixels(scale float32) image.Rectangle {
	return image.Rect(0, 0, int(max(b.W, 0)*scale), int(max(b.H, 0)*scale)).Add(image.Pt(int(b.X*scale), int(b.Y*scale)))
}
