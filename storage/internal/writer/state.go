package writer

import (
	"errors"
	"maps"
	"slices"
)

// ErrSkipped is what a job returns if it has not done its work and never can.
// It is not tried again, and its key counts as [Failed].
var ErrSkipped = errors.New("the job was skipped")

// State says how far the jobs with one key have come. Worse states are greater.
type State uint8

// The states of a key.
const (
	Done State = iota
	Waiting
	Failed
)

type watch struct {
	seen    State
	changed func()
}

// Watch returns the state of a key. Unless that is [Done], the writer calls
// changed, once, when the state is no longer the same.
func (w *Writer) Watch(key string, changed func()) State {
	w.mu.Lock()
	defer w.mu.Unlock()
	state := w.state(key)
	if _, watched := w.watches[key]; state != Done && !watched {
		w.watches[key] = watch{state, changed}
	}
	return state
}

// Unfinished returns every key that is not [Done].
func (w *Writer) Unfinished() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	keys := slices.Collect(maps.Keys(w.skipped))
	for _, job := range append([]*waiting{w.running}, w.queue...) {
		if job != nil {
			keys = append(keys, job.Key)
		}
	}
	return keys
}

func (w *Writer) state(key string) State {
	queued, running := w.find(key), w.running != nil && w.running.Key == key
	switch {
	case w.skipped[key], queued != nil && queued.err != nil, running && w.running.err != nil:
		return Failed
	case queued != nil, running:
		return Waiting
	default:
		return Done
	}
}

func (w *Writer) tellWatcher(key string) {
	w.mu.Lock()
	watch, watched := w.watches[key]
	changed := watched && w.state(key) != watch.seen
	if changed {
		delete(w.watches, key)
	}
	w.mu.Unlock()
	if changed {
		watch.changed()
	}
}
