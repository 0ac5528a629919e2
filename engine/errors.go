package engine

import (
	"errors"
	"fmt"
)

// The reasons for refusing a [Setup]. Test for them with [errors.Is].
var (
	ErrRules = errors.New("the rules are not valid")
	ErrSize  = errors.New("the size is not valid")
	// ErrMap is a fault in a map's walls, tiers or portals.
	ErrMap = errors.New("the map is not valid")
	// ErrStart is a start that is missing, or lacks room.
	ErrStart = errors.New("a start is not valid")
)

// setupError is one of the reasons, with words that say exactly what is wrong.
type setupError struct {
	reason error
	text   string
}

func refuse(reason error, format string, args ...any) error {
	return &setupError{reason, fmt.Sprintf(format, args...)}
}

func (e *setupError) Error() string { return e.text }

func (e *setupError) Unwrap() error { return e.reason }
