package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/terminal"
	"github.com/snake/snake/internal/userfile"
)

const (
	sizeFlag    = "size"
	defaultSize = "20x20"
	sizeUsage   = "the board of a built-in map as `WxH`, with sides from 5 to 100"
	mapFileHelp = "\n\nFILE is a .snakemap, an nSnake .nsnake or a GNOME Nibbles .gnl file,\nor the name of a built-in map."
)

func newMapCommand() *cobra.Command {
	commands := []*cobra.Command{
		{Use: "check FILE", Short: "Read a map, and list its warnings", Args: operands(1), RunE: checkMap},
		{Use: "convert FILE OUT", Short: "Write a map in Snake's own format", Args: operands(2), RunE: convertMap},
	}
	for _, cmd := range commands {
		cmd.Long = cmd.Short + "." + mapFileHelp
		cmd.Flags().String(sizeFlag, defaultSize, sizeUsage)
	}
	return group("map", "Check a map, or convert another game's level", commands...)
}

func checkMap(cmd *cobra.Command, args []string) error {
	loaded, err := loadMap(cmd, args[0], 1)
	if err != nil {
		return err
	}
	return report(cmd, summariseMap(loaded))
}

func convertMap(cmd *cobra.Command, args []string) error {
	input, output := args[0], args[1]
	if extension := strings.ToLower(filepath.Ext(output)); extension != mapfile.Extension && slices.Contains(mapfile.Extensions(), extension) {
		return usagef("%s files can only be read: end the output's name in %s", extension, mapfile.Extension)
	}
	loaded, err := loadMap(cmd, input, 1)
	if err != nil {
		return err
	}
	if err := checkOutput(input, output); err != nil {
		return err
	}
	data, err := mapfile.Encode(loaded.Map)
	if err != nil {
		return userfile.Error(input, err)
	}
	if err := writeFile(output, data); err != nil {
		return err
	}
	summary := summariseMap(loaded)
	summary.File = output
	return report(cmd, summary)
}

// loadMap prefers a file to a built-in map of the same name.
func loadMap(cmd *cobra.Command, source string, snakes int) (mapfile.Result, error) {
	sizeOption := cmd.Flags().Lookup(sizeFlag)
	size, err := engine.ParseSize(sizeOption.Value.String())
	if err != nil {
		return mapfile.Result{}, usageError{err}
	}
	if name, err := maps.ParseName(source); err == nil && !isFile(source) {
		m, err := maps.Generate(name, size, snakes)
		if err != nil {
			return mapfile.Result{}, usageError{err}
		}
		return mapfile.Result{Map: m}, nil
	}
	if sizeOption.Changed {
		return mapfile.Result{}, usagef("a file has its own size: --%s is only for the built-in maps %v", sizeFlag, maps.Names())
	}
	return userfile.Read(source, func(r io.Reader) (mapfile.Result, error) { return mapfile.Read(r, source) })
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

type mapSummary struct {
	Name     string   `json:"name"`
	Width    int      `json:"width"`
	Height   int      `json:"height"`
	Walls    int      `json:"walls"`
	Starts   int      `json:"starts"`
	Portals  int      `json:"portals"`
	ID       maps.ID  `json:"id"`
	Goal     string   `json:"goal,omitempty"`
	Warnings []string `json:"warnings"`
	File     string   `json:"file,omitempty"`
}

func summariseMap(loaded mapfile.Result) mapSummary {
	m, warnings := loaded.Map, []string{} // a list, never null
	for _, warning := range loaded.Warnings {
		warnings = append(warnings, warning.String())
	}
	var goal string
	if m.Level != nil {
		goal = m.Level.Goal.Kind.String()
	}
	return mapSummary{
		Name: m.Name, Width: m.Size.Width, Height: m.Size.Height,
		Walls: len(m.Walls), Starts: len(m.Starts), Portals: len(m.Portals), ID: maps.Identify(m),
		Goal: goal, Warnings: warnings,
	}
}

func (s mapSummary) String() string {
	lines := []string{fmt.Sprintf("%s: %dx%d, %s, %s, %s", s.Name, s.Width, s.Height,
		counted(s.Walls, "wall cell"), counted(s.Starts, "start"), counted(s.Portals, "portal pair"))}
	if s.Goal != "" {
		lines = append(lines, "Goal: "+s.Goal)
	}
	for _, warning := range s.Warnings {
		lines = append(lines, "Warning: "+warning)
	}
	if s.File != "" {
		lines = append(lines, "Wrote "+terminal.Line(s.File)+".")
	}
	return strings.Join(lines, "\n")
}
