// Package mapfile reads and writes maps as plain text, and imports the levels
// of nSnake and GNOME Nibbles.
package mapfile

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

const (
	// Extension ends the name of a file in our own format.
	Extension = ".snakemap"
	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 256 << 10
	// MaxPortals is how many pairs a file can hold: one for each letter.
	MaxPortals = 26

	nsnakeExtension  = ".nsnake"
	nibblesExtension = ".gnl"
)

// Extensions lists the kinds of file that [Read] knows, our own first.
func Extensions() []string { return []string{Extension, nsnakeExtension, nibblesExtension} }

// Result is a map that has been read.
type Result struct {
	// Map has a clean name and at least one start. [engine.New] accepts it
	// under both kinds of edge, with any number of snakes up to its starts.
	// It also accepts its [engine.Map.LevelSetup], if the file holds a level.
	Map engine.Map
	// Warnings say what was changed or may surprise, in a sentence each.
	Warnings []msg.Text
}

// Read is [Decode] for a stream. It reads at most one byte more than [MaxBytes].
func Read(r io.Reader, filename string) (Result, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Result{}, fmt.Errorf("reading the map: %w", err)
	}
	return Decode(data, filename)
}

// Decode reads a map in any of the three formats. The file's name or path,
// which may be empty, hints at the format and names a map that has no name.
// A fault at a certain place in the file is a [*SyntaxError].
func Decode(data []byte, filename string) (Result, error) {
	lines, err := splitLines(data)
	if err != nil {
		return Result{}, err
	}
	stem, extension := splitFilename(filename)
	var r reader
	switch formatOf(lines, extension) {
	case Extension:
		err = r.readFinished(lines)
	case nsnakeExtension:
		err = r.readNSnake(lines)
	case nibblesExtension:
		err = r.readNibbles(lines)
	default:
		err = &refusal{ErrNotMap, msg.MapfileUnknownFormat(msg.Verbatim(strings.Join(Extensions(), ", ")))}
	}
	if err == nil {
		err = r.makePlayable()
	}
	if err == nil {
		err = r.checkLevel()
	}
	if err != nil {
		return Result{}, err
	}
	r.nameOr(stem)
	return Result{r.m, r.warnings}, nil
}

// formatOf trusts the content first, since editors and mail change extensions.
func formatOf(lines []line, extension string) string {
	switch {
	case slices.ContainsFunc(lines, line.isSignature):
		return Extension
	case hasNSnakeGrid(lines, extension):
		return nsnakeExtension
	case slices.Contains(Extensions(), extension):
		return extension
	case slices.ContainsFunc(lines, line.isNibblesRow):
		return nibblesExtension
	default:
		return ""
	}
}

// reader gathers a map and its warnings.
type reader struct {
	m        engine.Map
	warnings []msg.Text
	// lineWarnings counts the warnings about single lines.
	lineWarnings int
	// goalAt and marksAt are where the file gives a level its goal and its things.
	goalAt  place
	marksAt map[engine.Cell]place
}

func (r *reader) warn(sentence msg.Text) { r.warnings = append(r.warnings, sentence) }

// maxLineWarnings keeps a file full of odd lines from hiding the other warnings.
const maxLineWarnings = 5

func (r *reader) warnOfLine(at place, sentence func(column, line msg.Text) msg.Text) {
	switch r.lineWarnings++; {
	case r.lineWarnings <= maxLineWarnings:
		r.warn(sentence(msg.Number(at.column), msg.Number(at.line)))
	case r.lineWarnings == maxLineWarnings+1:
		r.warn(msg.MapfileMoreLines(msg.Number(at.line)))
	}
}
