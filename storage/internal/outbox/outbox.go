// Package outbox keeps the scores that wait to be sent to a leaderboard.
package outbox

import (
	"cmp"
	"path"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// Folder holds a file for each submission, so that two running copies never
// overwrite each other's queue.
const Folder = "outbox"

// Format is that of a submission's file.
var Format = document.Format[Submission]{Newest: 1, Validate: func(s Submission) error {
	return cmp.Or(s.At.Validate(), document.ValidateName(s.Name))
}}

// Submission is a finished game that waits to be sent.
type Submission struct {
	At   document.Stamp `json:"at"`
	Game uuid.UUID      `json:"game"`
	Name string         `json:"name"`
}

// FileName returns the name of a game's submission.
func FileName(game uuid.UUID) string { return path.Join(Folder, game.String()+document.Extension) }

// Outbox is one running copy's queue. It is safe for concurrent use.
type Outbox struct {
	folder *document.Folder
	now    document.Clock

	mu      sync.Mutex
	waiting []Submission
}

// Open reads the queue. That is done only once: what a later reading added
// would be missing from the next list given to [Outbox.Set], and be taken for sent.
func Open(folder *document.Folder, now document.Clock) *Outbox {
	o := &Outbox{folder: folder, now: now}
	games, _ := folder.ListIDs(Folder, document.Extension) // a bad disk shows in the journal too
	for _, game := range games {
		if s, found, _ := o.file(game).Load(); found == document.Intact && s.Game == game {
			o.waiting = append(o.waiting, s)
		}
	}
	slices.SortStableFunc(o.waiting, func(a, b Submission) int { return cmp.Compare(a.At, b.At) })
	return o
}

// Waiting returns the queue, oldest first.
func (o *Outbox) Waiting() []Submission {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.waiting)
}

// Set replaces the queue, and gives its submissions their stamps.
func (o *Outbox) Set(waiting []Submission) {
	o.mu.Lock()
	defer o.mu.Unlock()
	old := make(map[uuid.UUID]Submission, len(o.waiting))
	for _, s := range o.waiting {
		old[s.Game] = s
	}
	o.waiting = nil
	var latest document.Stamp
	for _, s := range waiting {
		if len(s.Name) > document.MaxTextBytes {
			s.Name = names.Clean(s.Name)
		}
		if s.At = old[s.Game].At; s.At <= latest || s.Name != old[s.Game].Name {
			s.At = o.now.After(latest)
			o.folder.Writer.Add(writer.Job{Key: FileName(s.Game), Run: func() error {
				return o.file(s.Game).Put(Format.Encode(s), document.Never)
			}})
		}
		delete(old, s.Game)
		o.waiting, latest = append(o.waiting, s), s.At
	}
	for game := range old {
		o.folder.Writer.Add(writer.Job{Key: FileName(game), Run: func() error { return o.file(game).Remove(document.Never) }})
	}
}

// Games returns the games that any running copy has yet to send.
func (o *Outbox) Games() ([]uuid.UUID, error) {
	games, err := o.folder.ListIDs(Folder, document.Extension)
	for _, s := range o.Waiting() {
		games = append(games, s.Game)
	}
	return games, err
}

func (o *Outbox) file(game uuid.UUID) document.File[Submission] {
	return document.File[Submission]{Folder: o.folder, Name: FileName(game), Decode: Format.Decode}
}
