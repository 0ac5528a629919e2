package mapedit

import "slices"

// MaxUndo is how many steps can be undone. Each takes at most 10 KB.
const MaxUndo = 1000

// edit makes a change as one step, after any stroke in progress.
func (d *Draft) edit(change func(*snapshot)) {
	d.Commit()
	before := d.shown.clone()
	change(&d.shown)
	d.revision++
	d.remember(before)
}

// remember adds a step, unless nothing has changed since before.
func (d *Draft) remember(before snapshot) {
	if before.equal(&d.shown) {
		return
	}
	if len(d.done) == MaxUndo {
		d.done = slices.Delete(d.done, 0, 1)
	}
	d.done, d.undone = append(d.done, before), nil
}

// CanUndo reports whether there is a finished step to undo.
func (d *Draft) CanUndo() bool { return len(d.done) > 0 }

// CanRedo reports whether there is a step to redo.
func (d *Draft) CanRedo() bool { return len(d.undone) > 0 }

// Undo takes back the latest step, which may be a stroke in progress. It
// reports whether there was one.
func (d *Draft) Undo() bool { return d.moveStep(&d.done, &d.undone) }

// Redo repeats the latest step that was undone, and reports whether there was one.
func (d *Draft) Redo() bool { return d.moveStep(&d.undone, &d.done) }

func (d *Draft) moveStep(from, to *[]snapshot) bool {
	d.Commit()
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, d.shown)
	d.shown, *from = (*from)[last], (*from)[:last]
	d.revision++
	return true
}
