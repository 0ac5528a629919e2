package leaderboard

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"github.com/google/uuid"
)

// The limits on the length of a [Secret].
const (
	minSecretBytes = 16
	maxSecretBytes = 128
)

// Secret is random text that proves a submission to be its player's.
type Secret string

// Identity is a player: there are no accounts.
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

// on returns the identity that one host is shown. No operator can work out
// another host's from it, and so none can pose as the player elsewhere.
func (i Identity) on(host string) Identity {
	if i == (Identity{}) {
		return i
	}
	mac := hmac.New(sha256.New, []byte(i.Secret))
	mac.Write([]byte(strings.ToLower(host)))
	return Identity{uuid.NewSHA1(i.Player, []byte(strings.ToLower(host))), Secret(hex.EncodeToString(mac.Sum(nil)))}
}
