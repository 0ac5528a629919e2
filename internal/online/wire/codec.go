package wire

import (
	"encoding/binary"
	"fmt"
	"math"
	"time"

	"github.com/snake/snake/engine"
)

const (
	// maxCount suits any count, on platforms of 32 bits too.
	maxCount = math.MaxInt32
	// maxMillis is 34 years, which leaves room to do sums with durations.
	maxMillis = 1 << 40
)

// codec reads or writes fields, so that each message lists its own only once.
// After a failure to read, every field is left as it was.
type codec struct {
	kind    kind
	data    []byte
	reading bool
	err     error
}

func (c *codec) fail(err error) {
	if c.err == nil {
		c.err = err
	}
	c.data = nil
}

func (c *codec) malformed(cause string) { c.fail(fmt.Errorf("%w: %s", ErrMalformed, cause)) }

type integer interface {
	~int | ~int64 | ~uint8 | ~uint16 | ~uint32
}

func number[T integer](c *codec, v *T, most T) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*v))
		return
	}
	switch read, size := binary.Uvarint(c.data); {
	case size <= 0:
		c.malformed("cut short")
	case read > uint64(most):
		c.malformed("a number is out of range")
	default:
		*v, c.data = T(read), c.data[size:]
	}
}

// snake carries a snake's number, or None.
func snake(c *codec, v *int) {
	shifted := *v + 1
	if number(c, &shifted, engine.MaxSnakes); c.reading {
		*v = shifted - 1
	}
}

func millis(c *codec, d *time.Duration) {
	count := max(d.Milliseconds(), 0)
	if number(c, &count, maxMillis); c.reading {
		*d = time.Duration(count) * time.Millisecond
	}
}

// flags packs up to seven into a byte, the first in the lowest bit.
func flags(c *codec, all ...*bool) {
	bits := 0
	for n, flag := range all {
		if *flag {
			bits |= 1 << n
		}
	}
	if number(c, &bits, 1<<len(all)-1); c.reading {
		for n, flag := range all {
			*flag = bits&(1<<n) != 0
		}
	}
}

// length refuses more items than there are bytes left, before any is allocated.
func length(c *codec, count, most int) int {
	if !c.reading {
		number(c, &count, most)
		return count
	}
	if number(c, &count, most); count > len(c.data) {
		c.malformed("cut short")
		return 0
	}
	return count
}

func text[T ~string | ~[]byte](c *codec, v *T, most int) {
	size := length(c, len(*v), most)
	if !c.reading {
		c.data = append(c.data, *v...)
	} else if size > 0 {
		*v, c.data = T(string(c.data[:size])), c.data[size:]
	}
}

func list[T any](c *codec, items *[]T, most int, each func(*T, *codec)) {
	if count := length(c, len(*items), most); c.reading && count > 0 {
		*items = make([]T, count)
	}
	for n := range *items {
		each(&(*items)[n], c)
	}
}
