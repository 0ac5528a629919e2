package replay

import (
	"errors"
	"fmt"

	"github.com/snake/snake/engine"
)

// The reasons for refusing a replay. Test for them with [errors.Is].
var (
	ErrNotReplay = errors.New("not a Snake replay")
	ErrCutShort  = errors.New("the replay is cut short")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrNewer     = errors.New("the replay is from a newer version of Snake")
	ErrTooLarge  = errors.New("the replay is past the limits")
)

func damaged(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// spareStartError is an [engine.ErrStart] in a start that no snake takes.
type spareStartError string

func (e spareStartError) Error() string { return string(e) }

func (spareStartError) Unwrap() error { return engine.ErrStart }
