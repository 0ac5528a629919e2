package room

import (
	"errors"

	"github.com/snake/snake/internal/online/wire"
)

// badRules adds the engine's own words, which scripts and logs need. reason is
// Denied if the room can go on with the rules that it has.
func badRules(reason wire.Reason, err error) *wire.Refusal {
	return &wire.Refusal{Reason: reason, Cause: wire.UnplayableRules, Text: wire.CleanText("Those rules cannot be played: " + err.Error() + ".")}
}

func undecodable(err error) *wire.Refusal {
	if mismatch, ok := errors.AsType[*wire.VersionError](err); ok {
		return mismatch.Refusal()
	}
	return wire.Refuse(wire.Unreadable)
}
