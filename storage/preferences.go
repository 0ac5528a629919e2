package storage

import (
	"cmp"
	"time"

	"github.com/snake/snake/storage/internal/files"
	"github.com/snake/snake/storage/internal/writer"
)

// Fyne moves a write to the UI thread if it comes within 100 ms of another.
// So everything is under one key, and is written at a slower pace than that.
const (
	preferencesKey   = "snake"
	preferencesDelay = 250 * time.Millisecond
)

type preferencesDocument struct {
	Options optionsDocument `json:"options"`
	Summary summary         `json:"summary"`
}

func (d preferencesDocument) validate() error {
	return cmp.Or(d.Options.validate(), d.Summary.validate())
}

// mirror is what stands in the way of writing Preferences.
type mirror struct {
	// frozen is set if they must be left as they are.
	frozen bool
	// damaged is a value that has to be set aside first.
	damaged []byte
}

func (s *Store) loadPreferences() {
	place := s.config.Place
	s.mirror.frozen = place.stuck
	if place.damage != nil {
		s.tellOnce(noticeDamaged, preferencesFile, place.damage)
	}
	value := []byte(s.config.Preferences.String(preferencesKey))
	if len(value) == 0 {
		return
	}
	switch doc, err := unseal[preferencesDocument](value); {
	case err == nil:
		s.options, s.summary = doc.Options.dated(), doc.Summary
	case isNewer(err):
		s.mirror.frozen = true
		s.tellOnce(noticeNewer, preferencesFile, err)
	default:
		s.mirror.damaged = value
		s.tellOnce(noticeDamaged, preferencesFile, err)
		s.writePreferences()
	}
}

func (s *Store) writePreferences() {
	s.writer.Add(writer.Job{Key: preferencesFile, Idle: true, Delay: preferencesDelay, Run: s.mirrorNow})
}

func (s *Store) mirrorNow() error {
	if s.mirror.frozen {
		return nil
	}
	if s.mirror.damaged != nil {
		if err := s.files.Write(asideName(preferencesFile), s.mirror.damaged); err != nil {
			return err
		}
		s.mirror.damaged = nil
	}
	var doc preferencesDocument
	s.locked(func() { doc = preferencesDocument{s.options.document(), s.summary.clone()} })
	return files.Guard(func() { s.config.Preferences.SetString(preferencesKey, string(seal(doc))) })
}
