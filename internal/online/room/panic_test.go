package room_test

import (
	"bytes"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

func wantOneError(t *testing.T, log *bytes.Buffer, message string) {
	t.Helper()
	text := log.String()
	if strings.Count(text, "level=ERROR") != 1 || !strings.Contains(text, message) ||
		!strings.Contains(text, "panic=planted") || !strings.Contains(text, "panic_test.go") {
		t.Errorf("the log is %s", text)
	}
}

func TestAPanicEndsOnlyItsRoom(t *testing.T) {
	// Each makes a room draw a seed, at once or for its next round.
	for name, provoke := range map[string]func(ann, bob *guest, armed *atomic.Bool){
		"on a message": func(ann, bob *guest, armed *atomic.Bool) {
			armed.Store(true)
			ann.say(&wire.Ready{Ready: true})
			bob.say(&wire.Ready{Ready: true})
		},
		"on a timer": func(ann, bob *guest, armed *atomic.Bool) {
			ann.say(&wire.Ready{Ready: true})
			bob.say(&wire.Ready{Ready: true})
			armed.Store(true)
			pass(time.Minute)
		},
	} {
		t.Run(name, func(t *testing.T) {
			var log bytes.Buffer
			var armed atomic.Bool
			simulate(t, func(c *room.Config) {
				c.Logger = slog.New(slog.NewTextHandler(&log, nil))
				c.Seed = func() uint64 {
					if armed.Swap(false) {
						panic("planted")
					}
					return 1
				}
			}, func(s *testServer) {
				ann, bystander := s.create(), s.create()
				bob := s.join(ann)
				provoke(ann, bob, &armed)
				s.wantRefused(ann, wire.ShuttingDown)
				s.wantRefused(bob, wire.ShuttingDown)
				s.wantRefused(s.join(ann), wire.NoSuchRoom)

				bystander.say(&wire.SetRivals{Rivals: wire.Rivals{Count: 1}})
				bystander.say(&wire.Ready{Ready: true})
				if pass(3 * time.Second); len(all[*wire.Tick](bystander)) != 5 || s.Stats().Rooms != 1 {
					s.Errorf("another room took %d steps, not 5: %+v", len(all[*wire.Tick](bystander)), s.Stats())
				}
			})
			wantOneError(t, &log, `msg="room failed" room=`)
		})
	}
}

func TestAPanicOutsideARoomEndsOnlyItsConnection(t *testing.T) {
	var log bytes.Buffer
	// A refusal is logged without the room's lock.
	options := slog.HandlerOptions{Level: slog.LevelDebug, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Value.String() == "refused" {
			panic("planted")
		}
		return a
	}}
	simulate(t, func(c *room.Config) { c.Logger = slog.New(slog.NewTextHandler(&log, &options)) }, func(s *testServer) {
		ann := s.create()
		s.join(ann).say(&wire.SetRivals{})
		s.wantWelcome(ann)
		if members := ann.lobby().Members; len(members) != 2 || members[1].Connected || s.Stats().Connections != 1 {
			s.Errorf("Ann sees %+v: %+v", members, s.Stats())
		}
	})
	wantOneError(t, &log, `msg="connection failed"`)
}
