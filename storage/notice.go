package storage

import (
	"errors"
	"fmt"
)

// NoticeKind says what sort of fault a notice is about.
type NoticeKind uint8

const (
	// Damaged means that a file was set aside. It is given once in a run.
	Damaged NoticeKind = iota
	// Newer means that a newer version's data is left alone. It is given once in a run.
	Newer
	// CannotWrite means that the disk is full or read-only. It is given once
	// each time that writing stops working.
	CannotWrite
	// Unreadable means that a file cannot be opened. It is given once in a run.
	Unreadable
)

// Notice tells the player of a fault.
type Notice struct {
	Kind NoticeKind
	// Text is a sentence or two for the screen.
	Text string
	// Detail names the file and the cause, for a log.
	Detail string
}

var noticeTexts = [...]string{
	Damaged:    "A damaged file was set aside. Everything that had a second copy has been restored.",
	Newer:      "Some of your data is from a newer version of Snake. It is left as it is; update to see it.",
	Unreadable: "Some of your data cannot be read just now. It is left as it is, and an export would lack it.",
}

func (s *Store) tellOnce(kind NoticeKind, name string, cause error) {
	var told bool
	s.locked(func() { told, s.told[kind] = s.told[kind], true })
	if !told {
		s.notify(Notice{kind, noticeTexts[kind], fmt.Sprintf("%s: %v", name, cause)})
	}
}

func (s *Store) cannotWrite(err error) {
	text := fmt.Sprintf("Your games cannot be saved (%v). You can play on, and saving will be tried again.", rootCause(err))
	s.notify(Notice{CannotWrite, text, err.Error()})
}

func (s *Store) notify(notice Notice) {
	if s.config.Notify != nil {
		s.post("", func() { s.config.Notify(notice) })
	}
}

// rootCause strips paths and operations, leaving "no space left on device".
func rootCause(err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return rootCause(joined.Unwrap()[0])
	}
	if cause := errors.Unwrap(err); cause != nil {
		return rootCause(cause)
	}
	return err
}
