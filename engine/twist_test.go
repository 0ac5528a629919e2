package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

var twistTexts = map[string]string{
	"":                   "none",
	" None ":             "none",
	"zen,bricks":         "bricks,zen",
	" Warp, FLIP ,warp,": "warp,flip",
	"bricks,lava": `unknown twist "lava": choose from bricks, warp, flip, drift, magnet, mirror, keys, crates, poison, ` +
		"mines, statues, dark, shields, arrows, order, pickups, hunger, zen",
	"zen,hunger": "the twists hunger and zen do not mix: nothing kills in zen; hunger mixes with all but zen",
}

func TestParseTwists(t *testing.T) {
	for text, want := range twistTexts {
		set, err := engine.ParseTwists(text)
		got := set.String()
		if err != nil {
			got = err.Error()
		}
		if got != want || err != nil && !errors.Is(err, engine.ErrRules) {
			t.Errorf("%q gave %q, not %q", text, got, want)
		}
	}
}

func FuzzParseTwists(f *testing.F) {
	for text := range twistTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		set, err := engine.ParseTwists(text)
		if again, againErr := engine.ParseTwists(set.String()); againErr != nil || again != set || err != nil && set != 0 {
			t.Errorf("%q gave %v, %v, and then %v, %v", text, set, err, again, againErr)
		}
	})
}

func TestElevenPairsAreRefused(t *testing.T) {
	refused := 0
	for _, first := range engine.AllTwists() {
		for _, second := range engine.AllTwists()[first+1:] {
			_, clash := errors.AsType[*engine.TwistError](engine.ValidateTwists(engine.TwistsOf(first, second)))
			if clash != first.Clashes().Has(second) || clash != second.Clashes().Has(first) {
				t.Errorf("%v and %v disagree on whether they mix", first, second)
			}
			if clash {
				refused++
			}
		}
	}
	if refused != 11 {
		t.Errorf("%d pairs are refused", refused)
	}
}

func TestSetupsThatATwistCannotServe(t *testing.T) {
	corridor := func(s *engine.Setup) {
		for i := range s.Map.Size.Area() {
			if c := s.Map.Size.Cell(i); c.X != 4 && c.X != 3 {
				s.Map.Walls = append(s.Map.Walls, c)
			}
		}
	}
	for name, c := range map[string]struct {
		change func(*engine.Setup)
		want   engine.Refusal
	}{
		"two snakes":      {func(s *engine.Setup) { s.Rules.Snakes = 2 }, engine.SoloOnly},
		"a feast":         {func(s *engine.Setup) { s.Rules.Match = engine.Feast }, engine.SoloOnly},
		"a lone wall":     {func(s *engine.Setup) { s.Map.Walls = []engine.Cell{{}} }, engine.UnevenMap},
		"a lone tier":     {func(s *engine.Setup) { s.Map.Walls, s.Map.Tiers = []engine.Cell{{}}, [][]engine.Cell{{cell(7, 7)}} }, engine.UnevenMap},
		"crossed portals": {func(s *engine.Setup) { s.Map.Portals = []engine.Portal{{A: cell(1, 1), B: cell(1, 6)}} }, engine.UnevenMap},
		"a corridor":      {corridor, engine.NoRoomForTwin},
	} {
		setup := enginetest.Open(8, 8, 1)
		setup.Rules.Twists = engine.TwistsOf(engine.Mirror)
		c.change(&setup)
		_, err := engine.New(setup)
		if refused, ok := errors.AsType[*engine.TwistError](err); !ok || refused.Reason != c.want || !strings.Contains(err.Error(), "mirror") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestTwistsFeastAndTenApplesAreVersionTwo(t *testing.T) {
	for _, rules := range []engine.Rules{{Twists: engine.TwistsOf(engine.Dark)}, {Match: engine.Feast}, {Apples: 10}} {
		if rules.Version() != 2 {
			t.Errorf("%+v are version %d", rules, rules.Version())
		}
	}
}

func itemsOf(game *engine.Game, kinds ...engine.ItemKind) []engine.Item {
	return slices.DeleteFunc(slices.Collect(game.Items()), func(item engine.Item) bool { return !slices.Contains(kinds, item.Kind) })
}

// eatUntil plays on until so many apples have been eaten, and calls see after each.
func eatUntil(t *testing.T, game *engine.Game, apples int, see func(eaten int)) {
	t.Helper()
	for drive, eaten := enginetest.Wander(1), 0; eaten < apples; {
		if game.Step(drive(game)); game.Over() {
			t.Fatalf("the game ended after %d apples: %v", eaten, game.Snake(0).Cause)
		}
		if game.Snake(0).Apples > eaten {
			eaten++
			see(eaten)
		}
	}
}

func TestHowManyThingsEachAppleBrings(t *testing.T) {
	for _, c := range []struct {
		twist string
		kinds []engine.ItemKind
		want  []int
	}{
		{"bricks", []engine.ItemKind{engine.BrickItem}, []int{1, 1, 2, 2, 3, 3}},
		{"warp", []engine.ItemKind{engine.AppleItem}, []int{2, 2, 2}},
		{"keys", []engine.ItemKind{engine.KeyItem, engine.LockItem}, []int{2, 2, 2}},
		{"crates", []engine.ItemKind{engine.CrateItem, engine.MarkItem}, []int{2, 2, 2}},
		{"poison", []engine.ItemKind{engine.ToadstoolItem}, []int{1, 1, 1}},
		{"order", []engine.ItemKind{engine.AppleItem, engine.LaterAppleItem}, []int{4, 3, 2, 1, 5, 4}},
		{"pickups", []engine.ItemKind{engine.ScissorsItem, engine.SnailItem, engine.GemItem}, []int{0, 0, 0, 1}},
	} {
		game := enginetest.New(t, openWith(t, c.twist))
		var got []int
		eatUntil(t, game, len(c.want), func(int) { got = append(got, len(itemsOf(game, c.kinds...))) })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.twist, got, c.want)
		}
	}
}

func TestMinesStopAtOneForEvery25Cells(t *testing.T) {
	const picture = ">>A@...... .......... .......... .......... %s"
	for row, want := range map[string]int{"@.........": 1, "@........m": 2, "@......m.m": 2} {
		game := stage(t, engine.Rules{Apples: 1, Twists: twists(t, "mines")}, strings.Replace(picture, "%s", row, 1), 0)
		if play(game, "."); len(itemsOf(game, engine.MineItem)) != want {
			t.Errorf("want %d mines:\n%s", want, enginetest.Draw(game))
		}
	}
}

func TestToadstoolsMoveWithEachApple(t *testing.T) {
	game := enginetest.New(t, openWith(t, "poison"))
	was := itemsOf(game, engine.ToadstoolItem)
	eatUntil(t, game, 3, func(eaten int) {
		now := itemsOf(game, engine.ToadstoolItem)
		if len(was) != 1 || slices.Equal(now, was) {
			t.Errorf("at apple %d, %v became %v", eaten, was, now)
		}
		was = now
	})
}

func TestWithNoFittingCellFoodComesPlain(t *testing.T) {
	for _, twist := range []string{"warp", "keys", "crates", "shields", "order"} {
		game := stage(t, engine.Rules{Apples: 1, Twists: twists(t, twist)}, ">>A...... .#######. .#######. .#######. .........", 0)
		play(game, ".")
		if all := slices.Collect(game.Items()); len(all) != 1 || all[0].Kind != engine.AppleItem || all[0].Bars != 0 || all[0].Exit != all[0].Cell {
			t.Errorf("%s laid %+v", twist, all)
		}
	}
}

func TestOnAFullBoardAnItemGivesWayToFood(t *testing.T) {
	game := stage(t, engine.Rules{Apples: 1, Twists: twists(t, "bricks,statues")}, ">>A@# =#SS# ##### ##### #####", 1)
	play(game, ".")
	if got := enginetest.Draw(game); !strings.HasPrefix(got, ">>>A#\n=#@S#") {
		t.Errorf("got\n%s", got)
	}
}
