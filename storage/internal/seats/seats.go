// Package seats remembers the player's place in an online room, so that a
// reload or a restart gets it back. A seat that a running copy of the game is
// using is never given to another.
package seats

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

const (
	// Folder holds a file for each seat.
	Folder = "seats"
	// life is as long as a room stays open while nothing happens in it.
	life = 15 * time.Minute
)

// Format is that of a seat's file.
var Format = document.Format[Seat]{Newest: 1, Validate: func(s Seat) error {
	if len(s.Links) == 0 || s.Token == "" {
		return errors.New("the link or the token is missing")
	}
	return nil
}}

// Seat is a place in a room.
type Seat struct {
	// Seen is when the player was last known to be there, in seconds since 1970 UTC.
	Seen int64 `json:"seen"`
	// Links all lead to the room. The first is the one that this device used.
	Links []string `json:"links"`
	Token string   `json:"token"`
}

// Keeper holds the seat of one running copy. It is safe for concurrent use.
type Keeper struct {
	folder *document.Folder
	now    document.Clock

	mu sync.Mutex
	// held is nil while this copy has no seat.
	held *heldSeat
}

type heldSeat struct {
	Seat
	id      uuid.UUID
	release func()
}

// New returns a keeper that holds no seat.
func New(folder *document.Folder, now document.Clock) *Keeper {
	return &Keeper{folder: folder, now: now}
}

// Claim takes a seat that no other copy is using: one in the room of a link,
// or in any room if the link is empty.
func (k *Keeper) Claim(link string) (Seat, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	wanted := func(s Seat) bool { return link == "" || slices.Contains(s.Links, link) }
	if k.held != nil && wanted(k.held.Seat) {
		return k.held.Seat, true
	}
	for _, stored := range k.load() {
		if !wanted(stored.Seat) {
			continue
		}
		if stored.release = hold(k.lockPath(stored.id)); stored.release != nil {
			k.drop()
			k.held = stored
			return stored.Seat, true
		}
	}
	return Seat{}, false
}

// load returns the stored seats, likeliest first, and removes those that are too old.
func (k *Keeper) load() (all []*heldSeat) {
	ids, _ := k.folder.ListIDs(Folder, document.Extension) // a bad disk shows in the journal too
	for _, id := range ids {
		data, _ := k.folder.FS.Read(fileName(id))
		seat, err := Format.Decode(data)
		switch {
		case document.IsNewer(err):
		case err == nil && k.now().Sub(time.Unix(seat.Seen, 0)).Abs() < life:
			all = append(all, &heldSeat{Seat: seat, id: id})
		default:
			// A damaged seat is not worth a notice: it would have expired in minutes.
			if release := hold(k.lockPath(id)); release != nil {
				k.remove(&heldSeat{id: id, release: release})
			}
		}
	}
	slices.SortFunc(all, func(a, b *heldSeat) int { return cmp.Compare(b.Seen, a.Seen) })
	if own := slices.IndexFunc(all, func(s *heldSeat) bool { return wasOwn(k.lockPath(s.id)) }); own > 0 {
		all[0], all[own] = all[own], all[0]
	}
	return all
}

// Keep stores this copy's seat, in place of any that it had.
func (k *Keeper) Keep(seat Seat) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.held == nil {
		id := uuid.New()
		release := hold(k.lockPath(id))
		if release == nil {
			return
		}
		k.held = &heldSeat{id: id, release: release}
	}
	seat.Seen = k.now().Unix()
	k.held.Seat = seat
	name := fileName(k.held.id)
	k.later(name, func() error { return k.folder.FS.Write(name, Format.Encode(seat)) })
}

// Drop forgets this copy's seat.
func (k *Keeper) Drop() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.drop()
}

func (k *Keeper) drop() {
	if k.held != nil {
		k.remove(k.held)
		k.held = nil
	}
}

func (k *Keeper) remove(seat *heldSeat) {
	k.later(fileName(seat.id), func() error {
		err := k.folder.FS.Remove(fileName(seat.id))
		seat.release()
		return errors.Join(err, k.folder.FS.Remove(lockName(seat.id)))
	})
}

// Close leaves the seat for the next copy that starts. The writer must have finished.
func (k *Keeper) Close() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.held != nil {
		k.held.release()
		k.held = nil
	}
}

// later ignores a failure, which would otherwise be reported as the player's data going unsaved.
func (k *Keeper) later(name string, change func() error) {
	k.folder.Writer.Add(writer.Job{Key: name, Run: func() error {
		_ = change()
		return nil
	}})
}

func fileName(id uuid.UUID) string { return path.Join(Folder, id.String()+document.Extension) }

func lockName(id uuid.UUID) string { return path.Join(Folder, id.String()+".lock") }

func (k *Keeper) lockPath(id uuid.UUID) string { return k.folder.FS.Path(lockName(id)) }
