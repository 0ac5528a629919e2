package document

import (
	"errors"
	"fmt"
	"time"
)

// Stamp orders changes. It is the time in Unix milliseconds, except that it
// never stands still or goes back, whatever the clock does.
type Stamp int64

// MaxStamp is the latest that a clock can give. It is in the year 6429, and
// leaves room to count on.
const MaxStamp = 1 << 47

// Clock tells the time.
type Clock func() time.Time

// After returns the present stamp, raised if need be to come after latest.
func (now Clock) After(latest Stamp) Stamp {
	return max(min(Stamp(now().UnixMilli()), MaxStamp), latest+1)
}

// Validate refuses a stamp that is out of range.
func (t Stamp) Validate() error {
	if t < 0 || t > 2*MaxStamp {
		return errors.New("a time is out of range")
	}
	return nil
}

// ValidateImported also refuses a stamp so late that those after it might be out of range.
func (t Stamp) ValidateImported() error {
	if t > MaxStamp+MaxStamp/2 {
		return fmt.Errorf("%w: a time is out of range", ErrDamaged)
	}
	return nil
}
