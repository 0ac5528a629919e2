package maps

import (
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/engine"
)

// maxDetour is the most moves, in rooms, that it takes to get round any wall.
// It keeps the maze in one piece and its junctions frequent.
const maxDetour = 7

// mazeSeed picks the order in which doors are tried.
const mazeSeed = 1

// maze is a lattice of rooms, each at least two cells wide.
type maze struct {
	rooms engine.Size
	// closed has a bit for each direction in which a room's door is walled up.
	closed []uint8
}

// door is the right or lower side of a room.
type door struct {
	room engine.Cell
	side engine.Direction
}

// drawLabyrinth walls up doors, four mirror images at a time, for as long as
// the maze stays easy to get about in.
func drawLabyrinth(c *canvas) {
	lane := c.lane(24)
	rooms := engine.Size{Width: (c.w + c.pen) / lane, Height: (c.h + c.pen) / lane}
	m := maze{rooms, make([]uint8, rooms.Area())}
	var walls []door
	for _, d := range m.quarterDoors() {
		m.toggle(d)
		if walls = append(walls, d); !m.passable(walls) {
			m.toggle(d)
			walls = walls[:len(walls)-1]
		}
	}
	for _, d := range walls {
		left, right := c.roomSides(d.room.X, rooms.Width, c.w)
		top, bottom := c.roomSides(d.room.Y, rooms.Height, c.h)
		if d.side == engine.Right {
			c.fillMirrored(right, top, right, bottom)
		} else {
			c.fillMirrored(left, bottom, right, bottom)
		}
	}
}

// roomSides returns where the walls before and after the n-th room would lie.
func (c *canvas) roomSides(n, rooms, side int) (before, after int) {
	line := func(n int) int { return min(max(n*(side-1+2*c.pen)/rooms-c.pen, 0), middle(side)) }
	return line(n), line(n + 1)
}

// quarterDoors lists the doors of the top left quarter, in a fixed shuffle.
func (m *maze) quarterDoors() []door {
	var doors []door
	for y := range (m.rooms.Height + 1) / 2 {
		for x := range (m.rooms.Width + 1) / 2 {
			if x < m.rooms.Width/2 {
				doors = append(doors, door{engine.Cell{X: x, Y: y}, engine.Right})
			}
			if y < m.rooms.Height/2 {
				doors = append(doors, door{engine.Cell{X: x, Y: y}, engine.Down})
			}
		}
	}
	random := rand.NewPCG(mazeSeed, 0)
	for n := range doors {
		other := random.Uint64() % uint64(n+1)
		doors[n], doors[other] = doors[other], doors[n]
	}
	return doors
}

// toggle shuts or reopens a door and its mirror images.
func (m *maze) toggle(d door) {
	dx, dy := d.side.Delta()
	var done []engine.Cell
	for _, x := range [...]int{d.room.X, m.rooms.Width - 1 - dx - d.room.X} {
		for _, y := range [...]int{d.room.Y, m.rooms.Height - 1 - dy - d.room.Y} {
			if room := (engine.Cell{X: x, Y: y}); !slices.Contains(done, room) {
				done = append(done, room)
				m.closed[m.rooms.Index(room)] ^= 1 << d.side
				m.closed[m.rooms.Index(room.Moved(d.side))] ^= 1 << d.side.Opposite()
			}
		}
	}
}

func (m *maze) leads(room engine.Cell, d engine.Direction) bool {
	return m.closed[m.rooms.Index(room)]&(1<<d) == 0 && m.rooms.Contains(room.Moved(d))
}

// passable reports whether the rooms on both sides of each wall have a second
// way out, and a short way round to each other.
func (m *maze) passable(walls []door) bool {
	for _, d := range slices.Backward(walls) {
		beyond := d.room.Moved(d.side)
		if m.exits(d.room) < 2 || m.exits(beyond) < 2 || !m.within(d.room, engine.Straight, beyond, maxDetour) {
			return false
		}
	}
	return true
}

func (m *maze) exits(room engine.Cell) int {
	exits := 0
	for _, d := range engine.Directions() {
		if m.leads(room, d) {
			exits++
		}
	}
	return exits
}

// within reports whether a walk that never doubles back reaches to in time.
func (m *maze) within(from engine.Cell, heading engine.Direction, to engine.Cell, moves int) bool {
	if from == to || distance(from, to) > moves {
		return from == to
	}
	for _, d := range engine.Directions() {
		if d != heading.Opposite() && m.leads(from, d) && m.within(from.Moved(d), d, to, moves-1) {
			return true
		}
	}
	return false
}

// distance is the number of moves between two cells of an empty, solid board.
func distance(a, b engine.Cell) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
