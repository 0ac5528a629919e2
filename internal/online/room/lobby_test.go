package room_test

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

func sized(name string, side int) wire.Rules {
	rules := wire.DefaultRules()
	rules.Name, rules.Width, rules.Height = name, side, side
	return rules
}

func TestOnlyTheHostChoosesAndTheRolePassesOn(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann := s.create()
		bob := s.join(ann)
		for _, request := range []wire.Message{&wire.SetRules{Rules: sized("cage", 20)}, &wire.SetRivals{}} {
			bob.say(request)
			s.wantRefused(bob, wire.Denied)
		}
		bob.say(&wire.Ready{Ready: true})
		ann.say(&wire.SetRules{Rules: sized("nowhere", 20)})
		s.wantRefused(ann, wire.Denied)
		ann.say(&wire.SetRules{Rules: sized("cage", 20)})
		if rules := last[*wire.Board](bob).Rules; rules.Name != "cage" || len(rules.Walls) == 0 || bob.me().Ready {
			s.Errorf("Bob is %+v, with rules %+v", bob.me(), rules)
		}
		ann.say(&wire.Leave{})
		if !bob.me().Host || len(bob.lobby().Members) != 1 {
			s.Errorf("the lobby is %+v", bob.lobby())
		}
		if bob.say(&wire.Leave{}); s.Stats().Rooms != 0 {
			s.Error("the room outlived its last member")
		}
	})
}

func TestOnePersonStartsOnlyWithRivals(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann := s.create()
		if ann.say(&wire.Ready{Ready: true}); ann.lobby().State != wire.Gathering {
			s.Fatal("a match began with one snake")
		}
		ann.say(&wire.SetRivals{Rivals: wire.Rivals{Count: 7}})
		if lobby := ann.lobby(); lobby.State != wire.Playing || len(lobby.Members) != 8 || !lobby.Members[7].Rival {
			s.Fatalf("the lobby is %+v", lobby)
		}
		ann.say(&wire.SetRivals{})
		s.wantRefused(ann, wire.Denied)
		pass(10 * time.Second)
		if span := last[*wire.Tick](ann).Pace.Span; span != 42*time.Millisecond {
			s.Errorf("with only rivals left a step takes %v", span)
		}
	})
}

func TestASmallMapHasFewerSeats(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann := s.greet(wire.Hello{Intent: wire.Create, Rules: sized("open", 5)})
		if seats := last[*wire.Board](ann).Seats; seats != 5 {
			s.Fatalf("a board of five lanes has %d seats", seats)
		}
		sixth := nth(s, 5, func() *guest { return s.join(ann) })
		sixth.say(&wire.Sit{Seated: true})
		if s.wantRefused(sixth, wire.Denied); !sixth.me().Spectator {
			s.Error("the sixth to come has a seat")
		}
	})
}

func TestQuickMatch(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		private, ann, bob, away := s.create(), s.quick(), s.quick(), s.quick()
		if len(away.lobby().Members) != 3 || len(private.lobby().Members) != 1 {
			s.Fatalf("the public room has %+v", away.lobby().Members)
		}
		ann.say(&wire.Ready{Ready: true})
		bob.say(&wire.Ready{Ready: true})
		if pass(29 * time.Second); ann.lobby().State != wire.Gathering {
			s.Fatal("they did not wait for the third")
		}
		if pass(time.Second); ann.lobby().State != wire.Playing || away.me().Snake != wire.None {
			s.Fatalf("the lobby is %+v", ann.lobby())
		}
		if late := s.quick(); len(late.lobby().Members) != 1 {
			s.Error("quick match led into a match under way")
		}
	})
}

func TestATurnForAnothersSnakeIsRefused(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann, bob := s.play()
		sue, round := s.join(ann), last[*wire.Round](bob)
		turn := &wire.Turn{Round: round.ID, Snake: round.Snake, Tick: 1, Direction: engine.Up}
		for _, other := range []*guest{ann, sue} {
			other.say(turn)
			s.wantRefused(other, wire.Denied)
		}
		turn.Tick = 2
		bob.say(turn)
		pass(3 * time.Second)
		if ticks := all[*wire.Tick](sue); ticks[0].Step.Turns != (engine.Turns{}) || ticks[1].Step.Turns != (engine.Turns{1: engine.Up}) {
			s.Errorf("the steps are %v and %v", ticks[0].Step, ticks[1].Step)
		}
	})
}

func TestTheLastOneLeftWins(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann, bob := s.play()
		ann.say(&wire.Leave{})
		if lobby := bob.lobby(); lobby.State != wire.Finished || lobby.MatchWinner != bob.me().Snake || len(lobby.Members) != 1 {
			s.Errorf("the lobby is %+v", lobby)
		}
		if !last[*wire.Tick](bob).Step.Quit {
			s.Error("the round was not called off")
		}
	})
}

func TestATokenMovesTheSeat(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann, _ := s.play()
		welcome := last[*wire.Welcome](ann)
		again := s.greet(wire.Hello{Code: welcome.Code, Token: welcome.Token})
		s.wantRefused(ann, wire.Replaced)
		if pass(2 * time.Second); again.me() != ann.me() || last[*wire.Round](again).Snake != 0 {
			s.Errorf("%+v came back as %+v", ann.me(), again.me())
		}
	})
}

func TestNamesStayText(t *testing.T) {
	var log bytes.Buffer
	simulate(t, func(c *room.Config) { c.Logger = slog.New(slog.NewJSONHandler(&log, nil)) }, func(s *testServer) {
		hello := wire.Hello{Intent: wire.Quick, Name: "<b>\"%s\x1b\n';--"}
		first, second := s.greet(hello), s.greet(hello)
		if a, b := first.me().Name, second.me().Name; a != `<b>"%s ';--` || b != a+" 2" {
			s.Errorf("the names are %q and %q", a, b)
		}
	})
	var entry struct{ Msg, Name string }
	if err := json.Unmarshal(bytes.Split(log.Bytes(), []byte("\n"))[1], &entry); err != nil || entry.Msg != "joined" || entry.Name != `<b>"%s ';--` {
		t.Errorf("the log has %+v, %v", entry, err)
	}
}

func TestShutdownTellsEverybody(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann, bob := s.play()
		silent := s.dial()
		if err := s.Shutdown(s.Context()); err != nil {
			s.Fatal(err)
		}
		for _, g := range []*guest{ann, bob, silent} {
			s.wantRefused(g, wire.ShuttingDown)
		}
		if stats := s.Stats(); stats.Rooms != 0 || stats.Connections != 0 {
			s.Errorf("%+v", stats)
		}
	})
}

func TestAReleasedGameIsSentOnlyWhatItKnows(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann := s.greet(wire.Hello{Intent: wire.Create, Rules: sized("open", 8), Rivals: wire.Rivals{Count: 1, Strength: bot.Master}})
		ann.say(&wire.Ready{Ready: true})
		pass(5 * time.Second)
		if lobby := ann.lobby(); lobby.State != wire.Resting || lobby.ToWin != 0 || lobby.Rivals.Strength != bot.Ruthless || last[*wire.Seed](ann) != nil {
			s.Errorf("she has %+v and the seed %v", lobby, last[*wire.Seed](ann))
		}
	})
}
