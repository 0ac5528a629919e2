package mapedit

import (
	"errors"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
)

// Settings is all of an [engine.Level] that does not lie on the board. It is
// zero for a plain map.
type Settings struct {
	Rules              engine.Rules
	Seed               uint64
	Goal               engine.GoalKind
	Count, Par, Length int
	Rival              uint8
}

// usualCounts are what a goal asks for when it is first chosen.
var usualCounts = map[engine.GoalKind]int{engine.Eat: 10, engine.Survive: 200, engine.Duel: 10}

// WithGoal returns s with another kind of goal, and without what only suited the last.
func (s Settings) WithGoal(kind engine.GoalKind) Settings {
	if (kind == engine.Survive) != (s.Goal == engine.Survive) {
		s.Par = 0 // it counts other things
	}
	s.Goal, s.Count, s.Rival = kind, usualCounts[kind], 0
	s.Rules.Snakes, s.Rules.Match = kind.Snakes(), engine.LastAlive
	return s
}

// NewLevel returns m as a level, with the plainest goal.
func NewLevel(m engine.Map, edges engine.Edges) engine.Map {
	m.Level = &engine.Level{Rules: engine.DefaultRules(), Goal: engine.Goal{Kind: engine.Eat, Count: usualCounts[engine.Eat]}}
	m.Level.Rules.Edges = edges
	return m
}

// IsLevel reports whether the draft began as a level. That never changes.
func (d *Draft) IsLevel() bool { return d.shown.isLevel() }

// Settings returns those of a level.
func (d *Draft) Settings() Settings { return d.shown.settings }

// Configure changes the settings of a level, as one step.
func (d *Draft) Configure(settings Settings) { d.edit(func(s *snapshot) { s.settings = settings }) }

func (s *snapshot) isLevel() bool { return s.settings.Goal != engine.NoGoal }

func (s *snapshot) setLevel(level *engine.Level) {
	goal := level.Goal
	s.settings = Settings{level.Rules, level.Seed, goal.Kind, goal.Count, goal.Par, goal.Length, goal.Rival}
	s.apples = goal.Apples
	s.set(packedCell(Apple), goal.Apples...)
	if goal.Star != nil {
		s.set(packedCell(Star), *goal.Star)
	}
	if goal.Burrow != nil {
		s.set(packedCell(Burrow), *goal.Burrow)
	}
}

func (s *snapshot) level() *engine.Level {
	if !s.isLevel() {
		return nil
	}
	set := s.settings
	return &engine.Level{Rules: set.Rules, Seed: set.Seed, Goal: engine.Goal{
		Kind: set.Goal, Count: set.Count, Par: set.Par, Length: set.Length, Rival: set.Rival,
		Apples: append([]engine.Cell(nil), s.apples...), Star: s.find(Star), Burrow: s.find(Burrow),
	}}
}

// find returns the cell of the star or the burrow, or nil.
func (s *snapshot) find(kind Kind) *engine.Cell {
	if i := slices.Index(s.cells, packedCell(kind)); i >= 0 {
		return new(s.size.Cell(i))
	}
	return nil
}

// drawThing places a level's apple, star or burrow, or takes away the one that
// was pressed. Like a wall, it passes over starts and portals.
func (st *stroke) drawThing(s *snapshot, kind Kind) error {
	pressed := st.before.at(st.from).Kind == kind && st.last == st.from
	images := []engine.Start{{Head: st.last}}
	if kind == Apple {
		images = st.symmetry.mirrorImages(images[0], s.size)
	}
	for _, image := range images {
		switch there := s.at(image.Head).Kind; {
		case pressed && there == kind:
			s.erase(image.Head)
		case pressed, there == kind, there == Start, there == Portal, there == PendingPortal:
		case kind == Apple && len(s.apples) == engine.MaxPlacedApples:
			return ErrTooManyApples
		default:
			s.placeThing(kind, image.Head)
		}
	}
	return nil
}

func (s *snapshot) placeThing(kind Kind, c engine.Cell) {
	if s.erase(c); kind == Apple {
		s.apples = append(s.apples, c)
	} else if old := s.find(kind); old != nil {
		s.erase(*old)
	}
	s.set(packedCell(kind), c)
}

// levelProblem says why a level on a sound map cannot be played.
func levelProblem(m engine.Map) (cells []engine.Cell, message msg.Text, found bool) {
	err := mapfile.CheckLevel(m)
	if err == nil {
		return nil, msg.Text{}, false
	}
	if refused, ok := errors.AsType[*engine.GoalError](err); ok && refused.HasCell() {
		cells = []engine.Cell{refused.Cell}
	} else if ok && refused.Fault == engine.NeedlessBurrow {
		cells = []engine.Cell{*m.Level.Goal.Burrow}
	}
	return cells, explain.Error(err), true
}
