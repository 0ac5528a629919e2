package ui

import (
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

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
