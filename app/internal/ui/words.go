package ui

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Capital returns text with its first letter in upper case.
func Capital[T ~string](text T) string {
	first, size := utf8.DecodeRuneInString(string(text))
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + string(text[size:])
}

// Named returns a value's name, capitalised.
func Named[T fmt.Stringer](value T) string { return Capital(value.String()) }

// Count returns a number of things, as "1 day" or "3 days".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// DateOf returns the challenge's date at a moment. It changes at midnight UTC.
func DateOf(now time.Time) daily.Date {
	year, month, day := now.UTC().Date()
	return daily.Date{Year: year, Month: int(month), Day: day}
}

// PlayerName stands in for a name that was never typed.
func PlayerName(name string) msg.Text {
	if name == "" {
		return msg.CommonPlayer(msg.Number(1))
	}
	return msg.Verbatim(name)
}

// CheckName refuses a name that storing would cut short.
func CheckName(text string) error {
	if length := uniseg.GraphemeClusterCount(strings.TrimSpace(text)); length > storage.MaxNameLength {
		return msg.Error(msg.CommonNameTooLong(length, msg.Number(storage.MaxNameLength)))
	}
	return nil
}
