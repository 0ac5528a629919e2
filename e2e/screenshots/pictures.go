//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"log"
	"os"
	"os/exec"
	"strconv"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// contactSheet sets pictures out in rows, each under its name.
func contactSheet(names []string, pictures []image.Image, d device) image.Image {
	const widest, gap, caption = 2100, 12, 28
	pitch := d.thumb.Add(image.Pt(gap, gap+caption))
	most := widest / pitch.X
	rows := (len(pictures) + most - 1) / most
	columns := (len(pictures) + rows - 1) / rows
	sheet := image.NewRGBA(image.Rect(0, 0, columns*pitch.X+gap, rows*pitch.Y+gap))
	draw.Draw(sheet, sheet.Bounds(), image.NewUniform(color.Gray{Y: 0x50}), image.Point{}, draw.Src)
	face := must(opentype.NewFace(must(opentype.Parse(gobold.TTF)), &opentype.FaceOptions{Size: 16, DPI: 72}))
	for i, picture := range pictures {
		at := image.Pt(gap+i%columns*pitch.X, gap+caption+i/columns*pitch.Y)
		draw.CatmullRom.Scale(sheet, image.Rectangle{at, at.Add(d.thumb)}, picture, picture.Bounds(), draw.Src, nil)
		(&font.Drawer{Dst: sheet, Src: image.White, Face: face, Dot: fixed.P(at.X, at.Y-caption/3)}).DrawString(names[i])
	}
	return sheet
}

// reduce has ImageMagick bring a picture down to a palette.
func reduce(picture image.Image, colors int) (*image.Paletted, error) {
	var in bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&in, picture); err != nil {
		return nil, err
	}
	cmd := exec.Command("convert", "png:-", "-alpha", "off", "+dither", "-colors", strconv.Itoa(colors), "gif:-")
	cmd.Stdin = &in
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("convert: %w", err)
	}
	reduced, err := gif.DecodeAll(bytes.NewReader(out))
	if err != nil {
		return nil, err
	}
	return reduced.Image[0], nil
}

func writePNG(path string, picture image.Image) error {
	reduced, err := reduce(picture, 256)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, reduced); err != nil {
		return err
	}
	return write(path, file.Bytes())
}

func write(path string, data []byte) error {
	log.Printf("%s, %d kB", path, len(data)/1000)
	return os.WriteFile(path, data, 0o644)
}
