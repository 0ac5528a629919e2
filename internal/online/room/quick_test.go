package room_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

func (g *guest) room() wire.Code { return last[*wire.Welcome](g).Code }

// apart returns two players, each alone in a public room.
func (s *testServer) apart() (ann, bob *guest) {
	ann = s.quick()
	others := make([]*guest, 7)
	for n := range others {
		others[n] = s.quick()
	}
	bob = s.quick()
	for _, other := range others {
		other.say(&wire.Leave{})
	}
	if ann.room() == bob.room() {
		s.Fatal("they are in one room")
	}
	return ann, bob
}

func TestReadyStrangersInDifferentRoomsMeet(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann, bob := s.apart()
		ann.say(&wire.Ready{Ready: true})
		bob.say(&wire.Ready{Ready: true})
		if pass(3 * time.Second); ann.room() != bob.room() || ann.lobby().State != wire.Playing || s.Stats().Rooms != 1 {
			s.Fatalf("Ann sees %+v, and Bob %+v", ann.lobby(), bob.lobby())
		}
		for _, g := range []*guest{ann, bob} {
			round := last[*wire.Round](g)
			g.say(&wire.Turn{Round: round.ID, Snake: round.Snake, Tick: 1, Direction: 2})
		}
		if turns := s.Stats().Turns; turns != 2 {
			s.Errorf("%d of their turns arrived", turns)
		}
	})
}

func TestANewcomerGoesToWhoeverIsReady(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		_, bob := s.apart()
		if bob.say(&wire.Ready{Ready: true}); s.quick().room() != bob.room() {
			s.Error("the newcomer went to the idle player")
		}
	})
}

func TestSomebodyWhoCameByALinkIsNotMoved(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann, bob := s.apart()
		friend, room := s.join(bob), bob.room()
		ann.say(&wire.Ready{Ready: true})
		friend.say(&wire.Ready{Ready: true})
		if pass(3 * time.Second); friend.room() != room || ann.room() != room {
			s.Errorf("the friend went from %s to %s, and Ann to %s", room, friend.room(), ann.room())
		}
	})
}

func TestAnOldIdlerHoldsNobodyUp(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		s.quick()
		pass(time.Minute)
		ann, bob := s.quick(), s.quick()
		ann.say(&wire.Ready{Ready: true})
		bob.say(&wire.Ready{Ready: true})
		if pass(3 * time.Second); ann.lobby().State != wire.Playing {
			s.Errorf("the lobby is %+v", ann.lobby())
		}
	})
}

// stranger is a player in the simulation of quick match.
type stranger struct {
	*guest
	idler bool
}

// forget keeps only the latest news, so that looking at it stays quick.
func (p *stranger) forget() { p.heard = []wire.Message{last[*wire.Welcome](p.guest), p.lobby()} }

func TestNoTwoReadyPlayersWaitApartForLong(t *testing.T) {
	const tick, longest = 250 * time.Millisecond, 5 * time.Second
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			simulate(t, func(c *room.Config) { c.Limits.ConnectionsPerAddress = 0 }, func(s *testServer) {
				random := rand.New(rand.NewPCG(seed, 15))
				var players []*stranger
				apart, worst, met := map[[2]*stranger]time.Duration{}, time.Duration(0), 0
				for range 90 * time.Second / tick {
					players = s.stir(random, players)
					pass(tick)
					now := waitingApart(players)
					for pair := range now {
						now[pair] = apart[pair] + tick
						worst = max(worst, now[pair])
					}
					for pair := range apart {
						if pair[0].room() == pair[1].room() {
							met++
						}
					}
					apart = now
				}
				s.Logf("%d pairs were brought together, and the longest wait apart was %v", met, worst)
				if worst > longest || met < 10 {
					s.Fail()
				}
			})
		})
	}
}

// stir has players arrive, get ready and leave. A third of them never get ready.
func (s *testServer) stir(random *rand.Rand, players []*stranger) []*stranger {
	if random.IntN(8) == 0 {
		players = append(players, &stranger{s.quick(), random.IntN(3) == 0})
	}
	return slices.DeleteFunc(players, func(p *stranger) bool {
		switch draw := random.IntN(320); {
		case draw == 0:
			p.say(&wire.Leave{})
			return true
		case draw == 1:
			p.conn.Close()
			return true
		case draw < 20 && !p.idler:
			p.say(&wire.Ready{Ready: true})
		}
		return false
	})
}

func waitingApart(players []*stranger) map[[2]*stranger]time.Duration {
	pairs := map[[2]*stranger]time.Duration{}
	var ready []*stranger
	for _, p := range players {
		if p.forget(); !p.me().Ready {
			continue
		}
		for _, other := range ready {
			if other.room() != p.room() {
				pairs[[2]*stranger{other, p}] = 0
			}
		}
		ready = append(ready, p)
	}
	return pairs
}
