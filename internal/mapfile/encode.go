package mapfile

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

const legend = "; . floor   # wall   ^ > v < start   A-Z portal pair   1-4 coming wall"

// Encode returns m in our own format. It refuses a map that a grid cannot
// show, such as one with a start on a wall. The file keeps neither the order
// of walls, nor which end of a portal is which, nor empty tiers at the end.
func Encode(m engine.Map) ([]byte, error) { return Unfinished{Map: m}.Encode() }

// Version returns the lowest version of the format that holds m.
func Version(m engine.Map) int {
	if m.Level != nil {
		return levelVersion
	}
	return firstVersion
}

// Unfinished is a map that is still being drawn. It need not be playable.
type Unfinished struct {
	Map engine.Map
	// LooseEnds are portal ends that have no partner yet.
	LooseEnds []engine.Cell
}

// DecodeUnfinished is the inverse of [Unfinished.Encode]. It moves no start.
func DecodeUnfinished(data []byte) (Unfinished, error) {
	lines, err := splitLines(data)
	if err != nil {
		return Unfinished{}, err
	}
	var r reader
	loose, err := r.readSnakemap(lines)
	if err != nil {
		return Unfinished{}, err
	}
	u := Unfinished{Map: r.m}
	u.Map.Name = CleanName(u.Map.Name)
	for _, end := range loose {
		u.LooseEnds = append(u.LooseEnds, end.cell)
	}
	return u, nil
}

// Encode is like the function [Encode], and gives each loose end a letter.
func (u Unfinished) Encode() ([]byte, error) {
	grid, err := u.draw()
	if err != nil {
		return nil, msg.Wrap(msg.MapfileCannotWrite(), err)
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "%s %d\n", signature, Version(u.Map))
	if name := CleanName(u.Map.Name); name != "" {
		fmt.Fprintf(&text, "%s = %s\n", nameKey, name)
	}
	var heads []engine.Cell
	for _, start := range u.Map.Starts {
		heads = append(heads, start.Head)
	}
	writeOrder(&text, orderKey, u.Map.Size, heads)
	if u.Map.Level != nil {
		writeLevel(&text, u.Map)
		fmt.Fprintln(&text, levelLegend)
	}
	fmt.Fprintf(&text, "%s\n\n", legend)
	for row := range slices.Chunk(grid, u.Map.Size.Width) {
		fmt.Fprintf(&text, "%s\n", row)
	}
	return text.Bytes(), nil
}

func (u Unfinished) draw() ([]byte, error) {
	m := u.Map
	switch err := m.Size.Validate(); {
	case err != nil:
		return nil, err
	case len(m.Tiers) > engine.MaxTiers:
		return nil, fmt.Errorf("the map has more than %d tiers of walls", engine.MaxTiers)
	case len(m.Starts) > engine.MaxSnakes:
		return nil, fmt.Errorf("the map has more than %d starts", engine.MaxSnakes)
	case len(m.Portals)+len(u.LooseEnds) > MaxPortals:
		return nil, fmt.Errorf("the map has more than %d pairs of portals", MaxPortals)
	}
	c := canvas{size: m.Size, grid: bytes.Repeat([]byte{floorSymbol}, m.Size.Area())}
	c.put(wallSymbol, m.Walls...)
	for n, tier := range m.Tiers {
		c.put(firstTierSymbol+byte(n), tier...)
	}
	for n, portal := range m.Portals {
		c.put(firstPortalSymbol+byte(n), portal.A, portal.B)
	}
	for n, end := range u.LooseEnds {
		c.put(firstPortalSymbol+byte(len(m.Portals)+n), end)
	}
	for _, start := range m.Starts {
		if start.Heading < engine.Up || start.Heading > engine.Left {
			return nil, fmt.Errorf("the start at %v has no heading", start.Head)
		}
		c.put(startSymbols[start.Heading-engine.Up], start.Head)
	}
	if m.Level != nil {
		c.putGoal(m.Level.Goal)
	}
	return c.grid, c.err
}

// canvas is a grid being drawn. It remembers a cell that did not fit.
type canvas struct {
	size engine.Size
	grid []byte
	err  error
}

func (c *canvas) put(symbol byte, cells ...engine.Cell) {
	for _, cell := range cells {
		switch {
		case !c.size.Contains(cell):
			c.err = fmt.Errorf("the cell %v is outside the %v board", cell, c.size)
		case c.grid[c.size.Index(cell)] != floorSymbol:
			c.err = fmt.Errorf("the cell %v holds two things", cell)
		default:
			c.grid[c.size.Index(cell)] = symbol
		}
	}
}
