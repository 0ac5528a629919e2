package describe

import (
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/category"
)

func TestACategoryReadsTheSameInOneLineAndInTwo(t *testing.T) {
	for key, want := range map[string][2]string{
		"classic.open.20x30.solid.2.1":          {"Classic", "20×30 · Normal"},
		"arcade.cage.30x30.wrap.7.3":            {"Arcade · Cage", "30×30 · speed 7 · edges wrap · 3 apples"},
		"rush.0123456789abcdef.12x12.solid.0.1": {"Rush · Map 012345", "12×12 · solid edges"},
	} {
		c, err := category.Parse(strings.Split(key, "."))
		if err != nil {
			t.Fatal(err)
		}
		title, subtitle := CategoryHeading(c)
		if line := Category(c, "").String(); [2]string{title.String(), subtitle.String()} != want || line != want[0]+" · "+want[1] {
			t.Errorf("%s is %q over %q, and %q", key, title, subtitle, line)
		}
	}
}

func TestADailyCategoryGoesByItsDate(t *testing.T) {
	c := category.Category{Map: "cage", Size: engine.Size{Width: 9, Height: 9}, Speed: 2, Apples: 1, Date: daily.Date{Year: 2026, Month: 12, Day: 5}}
	title, subtitle := CategoryHeading(c)
	if title.String() != "Daily · 5 Dec 2026" || subtitle.String() != "Classic · Cage · 9×9 · Normal" || Category(c, "cage") != title {
		t.Errorf("got %q over %q", title, subtitle)
	}
}

func TestBuiltInMapsAreNamedByTheCatalogueAndOthersByTheirMakers(t *testing.T) {
	for _, name := range maps.Names() {
		if title := MapName(string(name)); title.ID() == "" || !strings.EqualFold(title.String(), string(name)) {
			t.Errorf("%s is %q, with the ID %q", name, title, title.ID())
		}
	}
	if got := MapName("étang {{.X}}").String(); got != "Étang {{.X}}" {
		t.Errorf("got %q", got)
	}
}

func TestTwistsAndFeastAreInAGamesTitle(t *testing.T) {
	rules := engine.DefaultRules()
	rules.Twists, rules.Match, rules.Apples = engine.TwistsOf(engine.Keys, engine.Bricks), engine.Feast, 10
	const want = "Classic · Cage · Feast · Bricks, Keys · 9×9 · Normal · 10 apples"
	if got := Game(rules, "cage", engine.Size{Width: 9, Height: 9}).String(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestEachTwistHasASentenceOfItsOwn(t *testing.T) {
	for _, twist := range engine.AllTwists() {
		if got := TwistSentence(twist); string(got.ID()) != "twistrule."+twist.String() || strings.Count(got.String(), ".") != 1 {
			t.Errorf("%v has %q, with the ID %q", twist, got, got.ID())
		}
	}
}
