package mapfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snake/snake/internal/msg"
)

// Some reasons for refusing a file. Test for them with [errors.Is].
var (
	ErrNotMap   = errors.New("not a map")
	ErrNewer    = errors.New("the map is from a newer version of Snake")
	ErrTooLarge = errors.New("the map is too large")
)

// refusal says why a file is refused. It is a [msg.Explainer].
type refusal struct {
	// reason is what [errors.Is] finds, and may be nil.
	reason   error
	sentence msg.Text
}

func (e *refusal) Explain() msg.Text { return e.sentence }

func (e *refusal) Unwrap() error { return e.reason }

// Error gives the sentence as a clause, to follow a file's name on a command line.
func (e *refusal) Error() string {
	clause := strings.TrimSuffix(e.sentence.String(), ".")
	first, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToLower(first)) + clause[size:]
}

// SyntaxError is a fault at one place in a file.
type SyntaxError struct {
	// Line and Column count from 1, and Column counts characters.
	Line, Column int
	Cause        msg.Explainer
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Cause)
}

func (e *SyntaxError) Unwrap() error { return e.Cause }

// Explain implements [msg.Explainer].
func (e *SyntaxError) Explain() msg.Text {
	return msg.MapfileAtPlace(e.Cause.Explain(), msg.Number(e.Column), msg.Number(e.Line))
}

// place is a position in a file, as an editor shows it.
type place struct{ line, column int }

func (p place) refuse(sentence msg.Text) error { return p.refuseAs(nil, sentence) }

func (p place) refuseAs(reason error, sentence msg.Text) error {
	return &SyntaxError{p.line, p.column, &refusal{reason, sentence}}
}

// shown returns a cell or a size for a message, as the docs write it.
func shown(value fmt.Stringer) msg.Text { return msg.Verbatim(value.String()) }

func letter(symbol rune) msg.Text { return msg.Verbatim(string(symbol)) }

// quoted returns a character of the file, which may be one that cannot be seen.
func quoted(symbol rune) msg.Text { return msg.Verbatim(strconv.QuoteRune(symbol)) }

// quotedKey cuts a long key short.
func quotedKey(key string) msg.Text { return msg.Verbatim(fmt.Sprintf("%.20q", key)) }
