package match

// Change is a frame together with the one before it.
type Change struct {
	Frame
	// Was is the zero Frame at the start of a game.
	Was Frame
}

// First reports whether this is a game's first frame.
func (c Change) First() bool { return c.Was.Game == nil }

// Entered reports whether the frame begins a phase.
func (c Change) Entered(phase Phase) bool {
	return c.Phase == phase && (c.First() || c.Was.Phase != phase)
}

// Counted reports whether the count-in has reached a new number.
func (c Change) Counted() bool {
	return c.Entered(Counting) || c.Phase == Counting && c.Count != c.Was.Count
}

// BeginsRound reports whether the frame belongs to the next of a series of
// rounds. A dropped connection can hide the end of one round and the count-in
// of the next. Within a round, only the last frame may step back.
func (c Change) BeginsRound() bool {
	switch {
	case c.First(), c.Game.Size() != c.Was.Game.Size(), c.Game.Rules() != c.Was.Game.Rules():
		return true
	case c.Phase == Over:
		return false
	default:
		return c.Was.Phase == Over || c.Game.Tick() < c.Was.Game.Tick()
	}
}
