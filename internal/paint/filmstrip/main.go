// Command filmstrip writes frames of a snake eating, turning, crashing and
// winning as a PNG to standard output, a row for each scene in each theme.
package main

import (
	"flag"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/snake/snake/internal/paint"
)

func main() {
	cell := flag.Int("cell", 60, "the side of a cell in pixels")
	frames := flag.Int("frames", 8, "the number of frames in a row")
	themes := flag.String("themes", "", "the themes, with commas between; all if empty")
	names := flag.String("scenes", "", "any of eat,turn,portal,crash,win; all if empty")
	skins := flag.Bool("skins", false, "show every head and body, and not only the theme's own")
	flag.Parse()

	chosen := func(list, name string) bool { return list == "" || slices.Contains(strings.Split(list, ","), name) }
	var rows [][]*image.RGBA
	for _, theme := range paint.Themes() {
		for _, s := range scenes {
			if !chosen(*themes, string(theme.ID)) || !chosen(*names, s.name) {
				continue
			}
			for _, skin := range skinsOf(theme, *skins) {
				row, err := s.film(paint.NewStyle(theme, skin), *cell, *frames)
				if err != nil {
					log.Fatal(err)
				}
				rows = append(rows, row)
			}
		}
	}
	if len(rows) == 0 || *frames < 2 {
		log.Fatal("nothing to show: see -help")
	}
	if err := png.Encode(os.Stdout, sheetOf(rows)); err != nil {
		log.Fatal(err)
	}
}

func skinsOf(theme *paint.Theme, all bool) (skins []paint.Skin) {
	if !all {
		return []paint.Skin{theme.Skin}
	}
	for i, head := range paint.Heads() {
		colors := theme.Colors()
		skins = append(skins, paint.Skin{Head: head, Body: paint.Bodies()[i], Food: paint.Foods()[i%len(paint.Foods())], Color: colors[i%len(colors)]})
	}
	return skins
}

func sheetOf(rows [][]*image.RGBA) *image.RGBA {
	size := rows[0][0].Rect.Size()
	sheet := image.NewRGBA(image.Rect(0, 0, size.X*len(rows[0]), size.Y*len(rows)))
	for y, row := range rows {
		for x, frame := range row {
			draw.Draw(sheet, frame.Rect.Add(image.Pt(x*size.X, y*size.Y)), frame, image.Point{}, draw.Src)
		}
	}
	return sheet
}
