package mapedit_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapedit"
)

func newLevel(t *testing.T) *mapedit.Draft {
	t.Helper()
	d, err := mapedit.From(mapedit.NewLevel(engine.OpenMap(engine.Size{Width: 12, Height: 12}), engine.Solid))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestALevelsThingsArePlacedMovedAndTakenAway(t *testing.T) {
	d := newLevel(t)
	press := func(tool mapedit.Tool, x, y int) {
		if err := d.Apply(mapedit.Brush{Tool: tool}, engine.Cell{X: x, Y: y}); err != nil {
			t.Fatal(err)
		}
	}
	press(mapedit.AppleTool, 9, 9)
	press(mapedit.AppleTool, 2, 2)
	press(mapedit.AppleTool, 2, 2) // taken away
	press(mapedit.AppleTool, 6, 6) // the start stays
	press(mapedit.WallTool, 9, 9)  // and so does the apple
	press(mapedit.BurrowTool, 11, 11)
	d.Symmetry = mapedit.LeftRight
	press(mapedit.AppleTool, 1, 1)
	press(mapedit.StarTool, 0, 0)
	press(mapedit.StarTool, 10, 1) // moved, in place of an apple
	d.Configure(d.Settings().WithGoal(engine.Collect))
	d.Configure(d.Settings().WithGoal(engine.Fill))
	d.Undo()
	if err := d.Resize(engine.Size{Width: 11, Height: 11}); err != nil {
		t.Fatal(err)
	}

	data, _ := d.Marshal()
	kept, err := mapedit.Unmarshal(data)
	if err != nil {
		t.Fatal(err)
	}
	m, err := kept.Map()
	want := engine.Goal{Kind: engine.Collect, Apples: []engine.Cell{{X: 9, Y: 9}, {X: 1, Y: 1}}, Star: &engine.Cell{X: 10, Y: 1}}
	if err != nil || !reflect.DeepEqual(m.Level.Goal, want) {
		t.Errorf("%v\n%s", err, data)
	}
}

func TestAnUnplayableLevelIsKeptAsADraft(t *testing.T) {
	for _, kind := range engine.GoalKinds() {
		d := newLevel(t)
		var err error
		for i := 0; err == nil; i++ {
			err = d.Apply(mapedit.Brush{Tool: mapedit.AppleTool}, d.Size().Cell(143-i)) // over the start's body
		}
		d.Configure(d.Settings().WithGoal(kind))
		data, _ := d.Marshal()
		kept, unreadable := mapedit.Unmarshal(data)
		if !errors.Is(err, mapedit.ErrTooManyApples) || unreadable != nil {
			t.Fatalf("%v: %v and %v", kind, err, unreadable)
		}
		if problems := kept.Problems(); len(problems) != 1 || problems[0].Kind != mapedit.UnplayableLevel || kept.Settings() != d.Settings() {
			t.Errorf("%v has the problems %v", kind, problems)
		}
	}
}
