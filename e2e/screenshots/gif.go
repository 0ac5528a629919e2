//go:build linux

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"

	"golang.org/x/image/draw"
)

// animate makes a GIF in which each frame holds only the pixels that changed.
func animate(frames []*image.RGBA) ([]byte, error) {
	colors, err := paletteOf(frames)
	if err != nil {
		return nil, err
	}
	unchanged := uint8(len(colors))
	palette := append(slices.Clip(colors), color.Transparent)
	indexOf := map[color.RGBA]uint8{}
	area := frames[0].Rect
	shown := bytes.Repeat([]byte{unchanged}, area.Dx()*area.Dy())

	var film gif.GIF
	for _, frame := range frames {
		next, changed := image.NewPaletted(area, palette), image.Rectangle{}
		for i := range next.Pix {
			x, y := i%area.Dx(), i/area.Dx()
			pixel := frame.RGBAAt(x, y)
			index, known := indexOf[pixel]
			if !known {
				index = uint8(colors.Index(pixel))
				indexOf[pixel] = index
			}
			if next.Pix[i] = unchanged; index != shown[i] {
				next.Pix[i], shown[i], changed = index, index, changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if changed.Empty() {
			changed = image.Rect(0, 0, 1, 1) // a GIF has no empty frames
		}
		film.Image = append(film.Image, next.SubImage(changed).(*image.Paletted))
		film.Delay = append(film.Delay, int(frameTime/(10*time.Millisecond)))
		film.Disposal = append(film.Disposal, gif.DisposalNone)
	}
	film.Config = image.Config{ColorModel: palette, Width: area.Dx(), Height: area.Dy()}
	var file bytes.Buffer
	err = gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// paletteOf leaves room for one more color.
func paletteOf(frames []*image.RGBA) (color.Palette, error) {
	const samples, colors = 12, 127
	area := frames[0].Rect
	strip := image.NewRGBA(image.Rect(0, 0, area.Dx(), samples*area.Dy()))
	for n := range samples {
		draw.Draw(strip, area.Add(image.Pt(0, n*area.Dy())), frames[n*len(frames)/samples], image.Point{}, draw.Src)
	}
	reduced, err := reduce(strip, colors)
	if err != nil {
		return nil, err
	}
	return reduced.Palette[:min(colors, len(reduced.Palette))], nil
}
