package leaderboard

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"
)

// identityPrefix is the version of the stored form.
const identityPrefix = "1:"

// The limits on the length of a [Secret].
const (
	minSecretBytes = 16
	maxSecretBytes = 128
)

// Secret is random text that proves a submission to be its player's.
type Secret string

// Identity is a player, on every server: there are no accounts.
type Identity struct {
	Player uuid.UUID
	Secret Secret
}

// NewIdentity makes a player. Store it before its first use.
func NewIdentity() Identity { return Identity{uuid.New(), Secret(rand.Text())} }

// Validate reports a missing player, or a secret of the wrong length.
func (i Identity) Validate() error {
	if i.Player == uuid.Nil {
		return errors.New("the player's UUID is missing")
	}
	if len(i.Secret) < minSecretBytes || len(i.Secret) > maxSecretBytes {
		return fmt.Errorf("the player's secret must have %d to %d bytes", minSecretBytes, maxSecretBytes)
	}
	return nil
}

// MarshalText returns the identity as one line, the secret included.
func (i Identity) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%s%v:%s", identityPrefix, i.Player, i.Secret), nil
}

// UnmarshalText is the inverse of [Identity.MarshalText].
func (i *Identity) UnmarshalText(text []byte) error {
	rest, known := strings.CutPrefix(string(text), identityPrefix)
	id, secret, _ := strings.Cut(rest, ":")
	player, err := uuid.Parse(id)
	if !known || err != nil {
		return errors.New("the player's identity is damaged, or from a newer version")
	}
	read := Identity{player, Secret(secret)}
	if err := read.Validate(); err != nil {
		return err
	}
	*i = read
	return nil
}
