package storage

import (
	"errors"
	"fmt"
)

// noticeKind says what sort of fault a notice is about.
type noticeKind uint8

const (
	// noticeDamaged means that a file was set aside. It is given once in a run.
	noticeDamaged noticeKind = iota
	// noticeNewer means that a newer version's data is left alone. It is given once in a run.
	noticeNewer
	// noticeCannotWrite means that the disk is full or read-only. It is given once
	// each time that writing stops working.
	noticeCannotWrite
	// noticeUnreadable means that a file cannot be opened. It is given once in a run.
	noticeUnreadable
)

// Notice tells the player of a fault.
type Notice struct {
	kind noticeKind
	// Text is a sentence or two for the screen.
	Text string
	// Detail names the file and the cause, for a log.
	Detail string
}

var noticeTexts = [...]string{
	noticeDamaged:    "A damaged file was set aside. Everything that had a second copy has been restored.",
	noticeNewer:      "Some of your data is from a newer version of Snake. It is left as it is; update to see it.",
	noticeUnreadable: "Some of your data cannot be read just now. It is left as it is, and an export would lack it.",
}

func (s *Store) tellOnce(kind noticeKind, name string, cause error) {
	var told bool
	s.locked(func() { told, s.told[kind] = s.told[kind], true })
	if !told {
		s.notify(Notice{kind, noticeTexts[kind], fmt.Sprintf("%s: %v", name, cause)})
	}
}

func (s *Store) cannotWrite(err error) {
	text := fmt.Sprintf("Your games cannot be saved (%v). You can play on, and saving will be tried again.", rootCause(err))
	s.notify(Notice{noticeCannotWrite, text, err.Error()})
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
