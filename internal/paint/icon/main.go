// Command icon writes the game's icon as a PNG to standard output.
package main

import (
	"flag"
	"image/png"
	"log"
	"os"

	"github.com/snake/snake/internal/paint"
)

func main() {
	side := flag.Int("size", 512, "the side in pixels")
	flag.Parse()
	if err := png.Encode(os.Stdout, paint.Sketch(*side, *side, (*paint.Pen).AppIcon)); err != nil {
		log.Fatal(err)
	}
}
