//go:build linux

// Command screenshots draws the pictures in the docs from the real game: every
// scene on a desktop and on a phone, and a film of play.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"log"
	"path/filepath"
	"sync"

	"github.com/snake/snake/e2e/internal/rig"
)

func main() {
	folder := flag.String("out", "docs/images", "the `folder` to write to")
	only := flag.String("only", "", "draw only this `sheet`, or film")
	flag.Parse()
	log.SetFlags(0)
	err := run(*folder, *only)
	rig.RemoveBuilds()
	if err != nil {
		log.Fatal(err)
	}
}

func run(folder, only string) error {
	server, stop, err := startServer()
	if err != nil {
		return err
	}
	defer stop()
	for _, s := range sheets {
		if only != "" && only != s.name {
			continue
		}
		var group sync.WaitGroup
		errs := make([]error, len(devices))
		for i, d := range devices {
			group.Go(func() { errs[i] = drawSheet(folder, s, d, server) })
		}
		group.Wait()
		err = errors.Join(err, errors.Join(errs...))
	}
	if only == "" || only == "film" {
		err = errors.Join(err, film(filepath.Join(folder, "play.gif")))
	}
	return err
}

// drawSheet goes on past a scene that fails, so that one run reports them all.
func drawSheet(folder string, s sheet, d device, server string) (err error) {
	var names []string
	var pictures []image.Image
	for _, scene := range s.scenes {
		if scene.desktopOnly && d.driver != rig.Desktop {
			continue
		}
		picture, sceneErr := scene.shoot(d, server)
		if sceneErr == nil && scene.single != "" {
			sceneErr = writePNG(filepath.Join(folder, scene.single+d.suffix+".png"), picture)
		}
		if sceneErr != nil {
			err = errors.Join(err, fmt.Errorf("%s%s, %s: %w", s.name, d.suffix, scene.name, sceneErr))
		}
		names, pictures = append(names, scene.name), append(pictures, picture)
	}
	if err != nil {
		return err
	}
	return writePNG(filepath.Join(folder, "sheet-"+s.name+d.suffix+".png"), contactSheet(names, pictures, d))
}
