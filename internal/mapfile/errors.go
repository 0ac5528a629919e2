package mapfile

import (
	"errors"
	"fmt"
)

// Some reasons for refusing a file. Test for them with [errors.Is].
var (
	ErrNotMap   = errors.New("not a map")
	ErrNewer    = errors.New("the map is from a newer version of Snake")
	ErrTooLarge = errors.New("the map is too large")
)

// SyntaxError is a fault at one place in a file.
type SyntaxError struct {
	// Line and Column count from 1, and Column counts characters.
	Line, Column int
	Cause        error
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Cause)
}

func (e *SyntaxError) Unwrap() error { return e.Cause }

// place is a position in a file, as an editor shows it.
type place struct{ line, column int }

func (p place) errorf(format string, args ...any) error {
	return &SyntaxError{p.line, p.column, fmt.Errorf(format, args...)}
}
