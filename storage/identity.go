package storage

import (
	"cmp"
	"crypto/rand"
	"errors"
	"path"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/writer"
)

// Each identity has a file of its own and the oldest counts, so two running
// copies that make one at the same moment overwrite nothing and come to agree.
const identityFolder = "identity"

// Identity is the player on a leaderboard. It is never exported.
type Identity struct {
	Player uuid.UUID
	// Secret is random text that proves a submission to be the player's.
	Secret string
}

type identityDocument struct {
	At     stamp     `json:"at"`
	Player uuid.UUID `json:"player"`
	Secret string    `json:"secret"`
}

func (d identityDocument) validate() error {
	if d.Player == uuid.Nil || d.Secret == "" {
		return errors.New("the player or the secret is missing")
	}
	return d.At.validate()
}

func (d identityDocument) before(other identityDocument) bool {
	return cmp.Or(cmp.Compare(d.At, other.At), cmp.Compare(d.Player.String(), other.Player.String())) < 0
}

func identityName(player uuid.UUID) string {
	return path.Join(identityFolder, player.String()+documentExtension)
}

// Identity returns the player's identity, and makes it at the first call ever.
// That call looks on the disk for one from another running copy. If two are
// made at once, the later gives way, and [Config.Changed] is called.
func (s *Store) Identity() Identity {
	var known bool
	if s.locked(func() { known = s.identity != nil }); !known {
		s.loadIdentity()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.identity == nil {
		s.identity = &identityDocument{s.stampAfter(0), uuid.New(), rand.Text()}
		s.writeIdentity(*s.identity)
		s.Refresh()
	}
	return Identity{s.identity.Player, s.identity.Secret}
}

func (s *Store) writeIdentity(doc identityDocument) {
	name := identityName(doc.Player)
	s.writer.Add(writer.Job{Key: name, Run: func() error {
		return putTwice(s, name, seal(doc), unseal[identityDocument], never)
	}})
}

func (s *Store) loadIdentity() {
	listed, _ := s.list(identityFolder, documentExtension, spareExtension) // a bad disk shows in the journal too
	for player := range idsNamed(listed) {
		doc, ok, lone := loadTwice(s, identityName(player), unseal[identityDocument])
		if lone {
			s.writeIdentity(doc)
		}
		s.locked(func() {
			if ok && (s.identity == nil || doc.before(*s.identity)) {
				if s.identity != nil {
					s.changed()
				}
				s.identity = &doc
			}
		})
	}
}
