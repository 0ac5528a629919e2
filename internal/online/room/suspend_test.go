package room_test

import (
	"testing"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

func TestAMatchStandsStillWhileNobodyIsConnected(t *testing.T) {
	for name, reached := range map[string]func(*guest) bool{
		"count-in": func(*guest) bool { return true },
		"round":    func(g *guest) bool { return len(all[*wire.Tick](g)) > 2 },
		"rest":     func(g *guest) bool { return g.lobby().State == wire.Resting },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, nil, func(s *testServer) {
				// The rival keeps the match going once Ann has crashed.
				ann := s.greet(wire.Hello{Intent: wire.Create, Rules: wire.DefaultRules(), Rivals: wire.Rivals{Count: 1}})
				ann.say(&wire.Ready{Ready: true})
				for !reached(ann) {
					pass(100 * time.Millisecond)
				}
				s.home.Cut()
				pass(0)
				before := s.Stats()
				if pass(10 * time.Second); s.Stats().Steps != before.Steps || s.Stats().Rounds != before.Rounds {
					t.Fatalf("an empty room went from %+v to %+v", before, s.Stats())
				}
				s.home.Mend()
				welcome := last[*wire.Welcome](ann)
				again := s.greet(wire.Hello{Code: welcome.Code, Token: welcome.Token})
				if pass(5600 * time.Millisecond); len(all[*wire.Tick](again)) == 0 || s.Stats().LateSteps != 0 {
					t.Errorf("after the return there were %d steps: %+v", len(all[*wire.Tick](again)), s.Stats())
				}
			})
		})
	}
}
