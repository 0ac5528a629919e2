package match

import (
	"sync"
	"time"
)

// maxLag is how long a frame may go unseen before the game waits for the screen.
const maxLag = 100 * time.Millisecond

// Mailbox carries frames to the UI thread. It keeps at most one call waiting
// there, and hands over all the frames since the last: the receiver draws the
// newest and loses no events.
type Mailbox struct {
	post    func(func())
	receive func([]Frame)

	mu      sync.Mutex
	waiting []Frame
	since   time.Time
}

// NewMailbox returns a mailbox that reaches receive through post, which is
// fyne.Do in the game.
func NewMailbox(post func(func()), receive func([]Frame)) *Mailbox {
	return &Mailbox{post: post, receive: receive}
}

// Send queues a frame. It never waits for the UI thread.
func (m *Mailbox) Send(frame Frame) {
	m.mu.Lock()
	first := len(m.waiting) == 0
	if first {
		m.since = time.Now()
	}
	m.waiting = append(m.waiting, frame)
	m.mu.Unlock()
	if first {
		m.post(m.Flush)
	}
}

// Flush delivers the waiting frames at once. It belongs to the UI thread.
func (m *Mailbox) Flush() {
	m.mu.Lock()
	frames := m.waiting
	m.waiting = nil
	m.mu.Unlock()
	if len(frames) > 0 {
		m.receive(frames)
	}
}

// behind reports whether the UI thread has stopped taking frames.
func (m *Mailbox) behind() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.waiting) > 0 && time.Since(m.since) > maxLag
}
