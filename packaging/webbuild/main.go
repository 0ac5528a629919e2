// Command webbuild builds the browser game into a folder, and compresses it
// along with whatever else the folder holds. It runs from the root of the checkout.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
)

const wasmName = "snake.wasm"

func main() {
	log.SetFlags(0)
	quality := flag.Int("brotli", brotli.BestCompression, "the `quality` of Brotli, from 1 to 11, or 0 for gzip alone")
	ldflags := flag.String("ldflags", "", "further `flags` for the linker")
	archive := flag.String("archive", "", "also pack the build as `FILE`, for a program to carry")
	flag.Parse()
	if flag.NArg() != 1 || *quality < 0 || *quality > brotli.BestCompression {
		log.Fatal("usage: webbuild [-brotli 0..11] [-ldflags FLAGS] [-archive FILE] FOLDER")
	}
	if err := build(site(flag.Arg(0)), *ldflags, *quality, *archive); err != nil {
		log.Fatal("webbuild: ", err)
	}
}

func build(s site, ldflags string, quality int, archive string) error {
	if err := compile(s.path(wasmName), ldflags); err != nil {
		return err
	}
	if err := s.writePage(os.DirFS(filepath.Join("packaging", "web"))); err != nil {
		return err
	}
	if err := s.compress(quality); err != nil {
		return err
	}
	if archive != "" {
		return s.pack(archive)
	}
	fmt.Printf("Wrote %s. The first visit takes %s.\n", s, s.describeSize())
	return nil
}
