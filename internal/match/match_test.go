package match

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const normalStep = 138 * time.Millisecond

// screen stands in for the UI thread. It takes frames at once unless frozen.
type screen struct {
	mu     sync.Mutex
	frames []Frame
	frozen bool
	held   []func()
}

func (s *screen) mailbox() *Mailbox {
	return NewMailbox(s.post, func(frames []Frame) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.frames = append(s.frames, frames...)
	})
}

func (s *screen) post(call func()) {
	s.mu.Lock()
	if s.frozen {
		defer s.mu.Unlock()
		s.held = append(s.held, call)
		return
	}
	s.mu.Unlock()
	call()
}

func (s *screen) freeze(frozen bool) {
	synctest.Wait()
	s.mu.Lock()
	held := s.held
	s.frozen, s.held = frozen, nil
	s.mu.Unlock()
	for _, call := range held {
		call()
	}
}

func (s *screen) seen() []Frame {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.frames)
}

func (s *screen) last() Frame {
	frames := s.seen()
	return frames[len(frames)-1]
}

func (s *screen) steps() []Frame {
	return slices.DeleteFunc(s.seen(), func(f Frame) bool { return !f.Stepped })
}

func (s *screen) headings() (headings []engine.Direction) {
	for _, step := range s.steps() {
		headings = append(headings, step.Game.Snake(0).Heading)
	}
	return headings
}

func record(t *testing.T, setup engine.Setup) *replay.Recorder {
	t.Helper()
	recorder, err := replay.Record(setup, replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	return recorder
}

func begin(t *testing.T, config Config) (*Local, *screen) {
	t.Helper()
	s := new(screen)
	local := Start(config, s.mailbox())
	t.Cleanup(local.Close)
	return local, s
}

func solo(t *testing.T, edges engine.Edges) (*Local, *screen) {
	t.Helper()
	setup := enginetest.Open(20, 20, 1)
	setup.Rules.Edges = edges
	return begin(t, Config{Recorder: record(t, setup)})
}

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s = %v, want %v", what, got, expected)
	}
}

func wantHeadings(t *testing.T, s *screen, expected ...engine.Direction) {
	t.Helper()
	if got := s.headings(); !slices.Equal(got, expected) {
		t.Errorf("headings = %v, want %v", got, expected)
	}
}
