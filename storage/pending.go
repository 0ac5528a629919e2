package storage

import (
	"cmp"
	"path"
	"slices"

	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/storage/internal/writer"
)

// Each submission has a file of its own, so that two running copies never
// overwrite each other's queue.
const pendingFolder = "outbox"

// Submission is a finished game that waits to be sent to a leaderboard.
type Submission struct {
	Game GameID
	Name string
}

type pendingDocument struct {
	At   stamp  `json:"at"`
	Game GameID `json:"game"`
	Name string `json:"name"`
}

func (d pendingDocument) validate() error { return cmp.Or(d.At.validate(), validateName(d.Name)) }

func pendingName(id GameID) string { return path.Join(pendingFolder, id.String()+documentExtension) }

// Pending returns the submissions that wait, as last given to [Store.SetPending].
func (s *Store) Pending() []Submission {
	s.mu.Lock()
	defer s.mu.Unlock()
	var waiting []Submission
	for _, doc := range s.pending {
		waiting = append(waiting, Submission{doc.Game, doc.Name})
	}
	return waiting
}

// SetPending stores the submissions that wait, oldest first and one for each
// game. Their replays are kept for as long as they do.
func (s *Store) SetPending(waiting []Submission) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := make(map[GameID]pendingDocument, len(s.pending))
	for _, doc := range s.pending {
		old[doc.Game] = doc
	}
	s.pending = nil
	var latest stamp
	for _, next := range waiting {
		if len(next.Name) > maxTextBytes {
			next.Name = names.Clean(next.Name)
		}
		doc := old[next.Game]
		if doc.At <= latest || doc.Name != next.Name {
			doc = pendingDocument{s.stampAfter(latest), next.Game, next.Name}
			s.writer.Add(writer.Job{Key: pendingName(doc.Game), Run: func() error {
				return put(s, pendingName(doc.Game), seal(doc), unseal[pendingDocument], never)
			}})
		}
		delete(old, next.Game)
		s.pending, latest = append(s.pending, doc), doc.At
	}
	for id := range old {
		s.writer.Add(writer.Job{Key: pendingName(id), Run: func() error {
			return drop(s, pendingName(id), unseal[pendingDocument], never)
		}})
	}
}

// loadPending is only for the start: later, what it added would be missing
// from the next list given to SetPending, and be taken for sent.
func (s *Store) loadPending() {
	listed, _ := s.list(pendingFolder, documentExtension) // a bad disk shows in the journal too
	var pending []pendingDocument
	for id := range idsNamed(listed) {
		if doc, found, _ := load(s, pendingName(id), unseal[pendingDocument]); found == sound && doc.Game == id {
			pending = append(pending, doc)
		}
	}
	slices.SortFunc(pending, func(a, b pendingDocument) int {
		return cmp.Or(cmp.Compare(a.At, b.At), slices.Compare(a.Game[:], b.Game[:]))
	})
	s.locked(func() { s.pending = pending })
}

// awaited returns the games that any running copy has yet to send.
func (s *Store) awaited() (map[GameID]bool, error) {
	listed, err := s.list(pendingFolder, documentExtension)
	ids := idsNamed(listed)
	for _, waiting := range s.Pending() {
		ids[waiting.Game] = true
	}
	return ids, err
}
