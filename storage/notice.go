package storage

import (
	"fmt"

	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// Notice tells the player of a fault. A damaged, a newer and an unreadable
// file each give one in a run, and so does each time that writing stops working.
type Notice struct {
	message msg.Text
	// Text is a sentence or two for the screen, in English.
	Text string
	// Detail names the file and the cause, for a log.
	Detail string
}

// Explain returns Text for the game's own screens, which speak the player's language.
func (n Notice) Explain() msg.Text { return n.message }

// callbacks calls a [Config]'s functions by way of the writer, and so never
// within a call to the store.
type callbacks struct {
	config Config
	writer *writer.Writer
}

// post replaces any waiting call with the same key, unless that is empty.
func (c *callbacks) post(key string, callback func()) {
	c.writer.Add(writer.Job{Key: key, Run: func() error {
		c.config.Post(callback)
		return nil
	}})
}

func (c *callbacks) changed() {
	if c.config.Changed != nil {
		c.post("changed", c.config.Changed)
	}
}

func (c *callbacks) fault(found document.Condition, path string, cause error) {
	text := msg.StorageDamaged
	switch found {
	case document.Newer:
		text = msg.StorageNewer
	case document.Unreadable:
		text = msg.StorageUnreadable
	}
	c.notify(text(), fmt.Sprintf("%s: %v", path, cause))
}

func (c *callbacks) cannotWrite(err error) {
	c.notify(msg.StorageCannotWrite(explain.Error(err)), err.Error())
}

func (c *callbacks) notify(text msg.Text, detail string) {
	if c.config.Notify != nil {
		c.post("", func() { c.config.Notify(Notice{text, text.English(), detail}) })
	}
}
