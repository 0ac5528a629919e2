package wire

import (
	"encoding/hex"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
)

var (
	ownMap = engine.Map{
		Name: "Mine", Size: engine.Size{Width: 12, Height: 9},
		Walls: []engine.Cell{{X: 11, Y: 8}}, Tiers: [][]engine.Cell{{{X: 1}}},
		Portals: []engine.Portal{{A: engine.Cell{X: 2}, B: engine.Cell{Y: 7}}},
		Starts:  []engine.Start{{Head: engine.Cell{X: 5, Y: 4}, Heading: engine.Left}},
	}
	ownRules     = NewRules(engine.DefaultRules(), ownMap)
	twistedRules = NewRules(engine.Rules{Apples: 10, Twists: engine.TwistsOf(engine.Flip, engine.Hunger), Match: engine.Feast}, engine.Map{Size: ownMap.Size})
	pace         = Pace{Next: 2400 * time.Millisecond, Span: 138 * time.Millisecond}
)

// samples pins each message, byte for byte. A new protocol adds to them, and changes none.
var samples = []struct {
	message Message
	bytes   string
}{
	{&Hello{Version: FirstProtocol, Name: "Ann", Code: "BCD234", Token: "t"}, "00010003416e6e00064243443233340174"},
	{&Hello{Version: FirstProtocol, Intent: Create, Spectator: true, Rules: DefaultRules(), Rivals: Rivals{2, bot.Sharp}}, "00010100010000020301046f70656e1e1e000000000201"},
	{&Refusal{Reason: RoomFull, Text: "No."}, "0107034e6f2e"},
	{&Ping{time.Second}, "02e807"},
	{&Ready{true}, "0301"},
	{&Sit{}, "0400"},
	{&SetRules{ownRules}, "050000020100044d696e650c09016b010101010254013504"},
	{&SetRivals{Rivals{7, bot.Ruthless}}, "060702"},
	{&Turn{Round: 1, Snake: 2, Tick: 300, Direction: engine.Left}, "070102ac0204"},
	{&Leave{}, "08"},
	{&Welcome{Code: "BCD234", Link: "l", Public: true, You: 9, Token: "t", Clock: time.Second}, "0906424344323334016c01090174e807"},
	{&Pong{time.Second, time.Minute}, "0ae807e0d403"},
	{&Board{DefaultRules(), 8}, "0b0000020301046f70656e1e1e0000000008"},
	{&Lobby{State: Resting, Round: 2, MatchWinner: None, Members: []Member{{ID: 9, Name: "Ann", Host: true, Snake: None, Wins: 1}}}, "0c020201000000010903416e6e020001"},
	{&Round{ID: 1, Rules: ownRules, Food: engine.Food{5}, History: History{0, 0}, Pace: pace}, "0d010000020100044d696e650c09016b010101010254013504010105020000e0128a01"},
	{&Tick{Step: Step{Turns: engine.Turns{7: engine.Up}, Food: engine.Food{200}}, Pace: pace, Check: 7}, "0e80020101c801e0128a0107"},

	{&SetRules{twistedRules}, "050000000a02028480040100000c0900000000"},
	{&Agreement{Versions{2, 3}}, "0f0203"},
	{&Refusal{Text: "No.", Cause: OthersNeedUpdate, Names: []string{"Bo"}}, "1000034e6f2e1c0102426f"},
	{&Lobby{ToWin: 5, Rivals: Rivals{1, bot.Master}, Members: []Member{{ID: 9, Look: Look{"h", "b", "c"}, Matches: 2}}}, "110000010101030109000001000168016201630205"},
	{&Profile{"Bo", Look{Body: "b"}}, "1202426f00016200"},
	{&SetRounds{2}, "1302"},
	{&Seed{1<<63 | 1}, "140100000000000080"},
	{&Here{Back: true}, "1501"},
	{&MixTeams{}, "16"},
}

func TestMessagesKeepTheirBytes(t *testing.T) {
	for _, sample := range samples {
		data := Encode(sample.message)
		if got := hex.EncodeToString(data); got != sample.bytes {
			t.Errorf("%T is %s, want %s", sample.message, got, sample.bytes)
		}
		if got, err := Decode(data); !reflect.DeepEqual(got, sample.message) {
			t.Errorf("decoded %+v, %v; want %+v", got, err, sample.message)
		}
		for size := range data {
			if _, err := Decode(data[:size]); err == nil {
				t.Errorf("%T decodes from its first %d bytes", sample.message, size)
			}
		}
		if _, err := Decode(append(data, 0)); !errors.Is(err, ErrMalformed) {
			t.Errorf("%T with a spare byte gave %v", sample.message, err)
		}
	}
}

func TestAMismatchSaysWhichSideToUpdate(t *testing.T) {
	for version, want := range map[byte]string{FirstProtocol - 1: "Update the game", NewestProtocol + 1: "Ask its host to update"} {
		_, err := Decode([]byte{byte(kindHello), version, 0xff, 0xff})
		if mismatch, ok := errors.AsType[*VersionError](err); !ok || !strings.Contains(mismatch.Refusal().Text, want) {
			t.Errorf("version %d gave %v", version, err)
		}
	}
}

func TestRulesCarryAnyMap(t *testing.T) {
	if got := ownRules.Setup(); !reflect.DeepEqual(got, engine.Setup{Rules: engine.DefaultRules(), Map: ownMap}) {
		t.Errorf("got %+v", got)
	}
}

func TestALateTurnTakesTheNextFreeStep(t *testing.T) {
	pending := PendingTurns{{Tick: 3, Direction: engine.Up}, {Tick: 4, Direction: engine.Left}, {Tick: 8, Direction: engine.Down}}
	for n, want := range []engine.Direction{engine.Up, engine.Left, engine.Straight, engine.Down, engine.Straight} {
		if got := pending.Take(5 + n); got != want {
			t.Errorf("tick %d takes %v, want %v", 5+n, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, sample := range samples {
		f.Add(Encode(sample.message))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Decode(data)
		if err != nil {
			return
		}
		if again, err := Decode(Encode(m)); !reflect.DeepEqual(again, m) {
			t.Fatalf("%+v came back as %+v, %v", m, again, err)
		}
		if round, ok := m.(*Round); ok {
			if game, err := round.Opening(); err == nil {
				_ = round.History.Each(func(s Step) error { _, err := s.Apply(game); return err }) // It must not panic.
			}
		}
	})
}
