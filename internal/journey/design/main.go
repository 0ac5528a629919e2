// Command design is for working on the journey's levels. Run it from the top of
// the repository:
//
//	go run ./internal/journey/design prove [N...]   set par, and write the proof
//	go run ./internal/journey/design curve [N...]   print how the simulated player fares
//	go run ./internal/journey/design sheet [N...]   write a PNG to standard output
//
// Without numbers, each takes every level.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strconv"

	"github.com/snake/snake/internal/journey"
)

func main() {
	log.SetFlags(0)
	tries := flag.Int("tries", 200, "how often prove and curve play each level")
	width := flag.Int("width", 120, "the width of a level on the sheet, in pixels")
	flag.Parse()
	if flag.NArg() == 0 || *tries < 1 || *width < minWidth {
		log.Fatalf("use: design [-tries 1…] [-width %d…] prove|curve|sheet [LEVEL...]", minWidth)
	}
	levels, err := chooseLevels(flag.Args()[1:])
	if err != nil {
		log.Fatal(err)
	}
	switch command := flag.Arg(0); command {
	case "prove":
		err = prove(os.Stdout, "internal/journey", levels, *tries)
	case "curve":
		err = writeCurve(os.Stdout, levels, *tries)
	case "sheet":
		err = writeSheet(os.Stdout, levels, *width)
	default:
		err = fmt.Errorf("unknown command %q: choose from prove, curve, sheet", command)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func chooseLevels(numbers []string) ([]journey.Level, error) {
	if len(numbers) == 0 {
		return journey.Levels(), nil
	}
	var levels []journey.Level
	for _, text := range numbers {
		number, _ := strconv.Atoi(text)
		level, ok := journey.LevelAt(number)
		if !ok {
			return nil, fmt.Errorf("there is no level %q: choose from 1 to %d", text, journey.LevelCount)
		}
		levels = append(levels, level)
	}
	return levels, nil
}
