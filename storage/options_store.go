package storage

import (
	"maps"
	"reflect"

	"github.com/snake/snake/storage/internal/writer"
)

const optionsFile = "options.json"

// datedOptions lets the later of two sets of options win.
type datedOptions struct {
	at      stamp
	options Options
}

// Options returns the player's options, each within its range.
func (s *Store) Options() Options {
	s.mu.Lock()
	defer s.mu.Unlock()
	options := s.options.options
	options.Keys = maps.Clone(options.Keys)
	return options
}

// SetOptions stores options, after bringing each within its range.
func (s *Store) SetOptions(options Options) {
	options = options.mended()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !reflect.DeepEqual(options, s.options.options) {
		s.adoptOptions(datedOptions{s.stampAfter(s.options.at), options})
	}
}

// NewPlayer reports whether no option has ever been stored here, and no game played.
func (s *Store) NewPlayer() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.options.at == 0 && s.summary.Entries == 0 && s.saved == nil && len(s.kept) == 0
}

// adoptOptions needs the lock.
func (s *Store) adoptOptions(offered datedOptions) {
	if offered.at > s.options.at {
		s.options = offered
		s.writeOptions()
		s.writePreferences()
	}
}

// loadOptions brings whichever of the two copies is behind up to date.
func (s *Store) loadOptions() {
	doc, found, _ := load(s, optionsFile, unseal[optionsDocument])
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case found == sound && doc.At >= s.options.at:
		s.adoptOptions(doc.dated())
	case s.options.at > 0:
		s.writeOptions()
	}
}

func (s *Store) writeOptions() {
	doc := s.options.document()
	s.writer.Add(writer.Job{Key: optionsFile, Run: func() error {
		return put(s, optionsFile, seal(doc), unseal[optionsDocument], func(old optionsDocument) bool { return old.At >= doc.At })
	}})
}
