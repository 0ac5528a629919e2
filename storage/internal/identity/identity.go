// Package identity keeps the ID and secret by which a leaderboard knows the player.
package identity

import (
	"cmp"
	"crypto/rand"
	"errors"
	"path"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// Folder holds a file for each identity. The oldest counts, so two running
// copies that make one at the same moment overwrite nothing and come to agree.
const Folder = "identity"

// Format is that of an identity's file.
var Format = document.Format[Identity]{Newest: 1, Validate: Identity.validate}

// Identity is a player on a leaderboard.
type Identity struct {
	At     document.Stamp `json:"at"`
	Player uuid.UUID      `json:"player"`
	Secret string         `json:"secret"`
}

func (i Identity) validate() error {
	if i.Player == uuid.Nil || i.Secret == "" {
		return errors.New("the player or the secret is missing")
	}
	return i.At.Validate()
}

func (i Identity) before(other Identity) bool {
	return cmp.Or(cmp.Compare(i.At, other.At), document.CompareIDs(i.Player, other.Player)) < 0
}

// FileName returns the name of a player's file.
func FileName(player uuid.UUID) string { return path.Join(Folder, player.String()+document.Extension) }

// Keeper holds a device's identity. It is safe for concurrent use.
type Keeper struct {
	folder *document.Folder
	now    document.Clock

	mu      sync.Mutex
	current Identity
}

// New returns a keeper that has no identity until [Keeper.Load] or [Keeper.GetOrMake].
func New(folder *document.Folder, now document.Clock) *Keeper {
	return &Keeper{folder: folder, now: now}
}

// Current returns the identity, which is zero if there is none.
func (k *Keeper) Current() Identity {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.current
}

// GetOrMake looks on the disk for another running copy's identity before it makes one.
func (k *Keeper) GetOrMake() (identity Identity, made bool) {
	if k.Current() == (Identity{}) {
		k.Load()
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if made = k.current == (Identity{}); made {
		k.current = Identity{k.now.After(0), uuid.New(), rand.Text()}
		k.writeLater(k.current)
	}
	return k.current, made
}

// Load takes the oldest identity, and reports whether that replaces one in use.
func (k *Keeper) Load() (replaced bool) {
	players, _ := k.folder.ListIDs(Folder, document.Extension, document.BackupExtension) // a bad disk shows in the journal too
	before := k.Current()
	for _, player := range players {
		stored, ok, needsRewrite := k.file(player).LoadWithBackup()
		if needsRewrite {
			k.writeLater(stored)
		}
		k.mu.Lock()
		if ok && (k.current == Identity{} || stored.before(k.current)) {
			k.current = stored
		}
		k.mu.Unlock()
	}
	return before != Identity{} && before != k.Current()
}

func (k *Keeper) file(player uuid.UUID) document.File[Identity] {
	return document.File[Identity]{Folder: k.folder, Name: FileName(player), Decode: Format.Decode}
}

func (k *Keeper) writeLater(identity Identity) {
	file := k.file(identity.Player)
	k.folder.Writer.Add(writer.Job{Key: file.Name, Run: func() error {
		return file.PutWithBackup(Format.Encode(identity), document.Never)
	}})
}
