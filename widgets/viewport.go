package widgets

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// Fyne uploads a whole texture when any part of it changes, and makes a draw
// call for each one in every frame. These sizes balance the two.
const leastTilePixels, mostTilesAlong = 200, 6

// viewport shows the part of a painter's picture that a camera sees, pixel for
// pixel. Only the tiles in view have pixels and textures.
type viewport struct {
	layout
	style   paint.Style
	camera  camera
	painter *paint.Board

	clip  *container.Clip
	tiles *fyne.Container
	// images holds each tile's images. One that is seen on both sides of a
	// wrapping board has several.
	images [][]*canvas.Image
	shown  []fyne.CanvasObject
}

func newViewport() viewport {
	tiles := container.NewWithoutLayout()
	return viewport{tiles: tiles, clip: container.NewClip(tiles)}
}

func (v *viewport) ready() bool { return v.painter != nil }

// setLayout keeps the pixels if the picture has only moved.
func (v *viewport) setLayout(l layout, style paint.Style) {
	if !v.ready() || l.geometry != v.geometry || l.scale != v.scale || style != v.style {
		painter := v.painter
		v.release()
		if v.painter = painter; painter == nil {
			v.painter = new(paint.Board)
		}
		pixels := max(leastTilePixels, max(l.window.Dx(), l.window.Dy())/mostTilesAlong)
		v.painter.Reset(l.geometry, style, (pixels+l.geometry.Cell-1)/l.geometry.Cell)
		v.images = make([][]*canvas.Image, len(v.painter.Tiles()))
	}
	v.layout, v.style = l, style
	v.camera = newCamera(l.geometry.Bounds().Size(), l.window.Size(), l.wraps)
}

// release gives up the pixels and the textures.
func (v *viewport) release() {
	for _, images := range v.images {
		freeImages(images)
	}
	v.painter, v.images, v.tiles.Objects = nil, nil, nil
}

// freeImages drops their textures now. Fyne would keep them for a minute after
// they were last drawn, at megabytes for each board.
func freeImages(images []*canvas.Image) {
	for _, picture := range images {
		if picture.Image != nil {
			picture.Image = nil
			canvas.Refresh(picture)
		}
	}
}

func (v *viewport) cellBox(cell engine.Cell) kit.Box {
	return v.box(v.camera.nearest(v.geometry.CellBounds(cell)).Sub(v.camera.view().Min).Add(v.window.Min))
}

// draw paints what has changed, and shows it moved by a shake.
func (v *viewport) draw(progress float64, shake image.Point) {
	view, tiles := v.camera.view(), v.painter.Tiles()
	v.box(v.window.Add(shake)).Place(v.clip)
	v.shown = v.shown[:0]
	for i := range tiles {
		v.placeTile(i, view)
	}
	v.painter.SetView(view)
	changed := v.painter.Draw(progress)
	for i, tile := range tiles {
		if tile.Pixels != nil && slices.ContainsFunc(changed, tile.Area.Overlaps) {
			for _, picture := range v.images[i] {
				canvas.Refresh(picture)
			}
		}
	}
	if !slices.Equal(v.shown, v.tiles.Objects) {
		v.tiles.Objects = slices.Clone(v.shown)
		canvas.Refresh(v.clip)
	}
}

// placeTile gives a tile an image wherever it is in view, and frees it if that is nowhere.
func (v *viewport) placeTile(i int, view image.Rectangle) {
	tile, copies := v.painter.Tiles()[i], 0
	firstX, lastX, periodX := v.camera.x.repeats()
	firstY, lastY, periodY := v.camera.y.repeats()
	for y := firstY; y <= lastY; y += periodY {
		for x := firstX; x <= lastX; x += periodX {
			if area := tile.Area.Add(image.Pt(x, y)); area.Overlaps(view) {
				tile.Show(true)
				picture := v.imageOf(i, copies)
				v.box(area.Sub(view.Min)).Place(picture)
				v.shown = append(v.shown, picture)
				copies++
			}
		}
	}
	tile.Show(copies > 0)
	freeImages(v.images[i][copies:])
}

func (v *viewport) imageOf(tile, n int) *canvas.Image {
	if n == len(v.images[tile]) {
		v.images[tile] = append(v.images[tile], &canvas.Image{ScaleMode: canvas.ImageScalePixels})
	}
	picture := v.images[tile][n]
	if picture.Image == nil {
		// Fyne takes a picture to begin at the origin.
		pixels := *v.painter.Tiles()[tile].Pixels
		pixels.Rect = pixels.Rect.Sub(pixels.Rect.Min)
		picture.Image = &pixels
	}
	return picture
}
