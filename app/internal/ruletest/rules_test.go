package ruletest

import (
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/google/uuid"

	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/storage"
)

// carriers each write a setup's rules down, and return them as read back.
var carriers = map[string]func(*testing.T, engine.Setup) engine.Rules{
	"replay":               throughReplay,
	"wire":                 throughWire,
	"options":              throughOptions,
	"flags":                throughFlags,
	"stored category":      throughStoredCategory,
	"leaderboard category": throughLeaderboardCategory,
}

func TestEveryRuleSurvivesEveryCarrier(t *testing.T) {
	for field := range reflect.TypeFor[engine.Rules]().Fields() {
		for _, rules := range variations(t, field) {
			board, err := maps.Generate(maps.Open, engine.Size{Width: 20, Height: 20}, rules.Snakes)
			check(t, err)
			for name, carry := range carriers {
				// Elsewhere the number of snakes follows from who plays.
				if field.Name == "Snakes" && name != "replay" && name != "wire" {
					continue
				}
				t.Run(field.Name+"/"+name, func(t *testing.T) {
					if got := carry(t, engine.Setup{Rules: rules, Map: board}); got != rules {
						t.Errorf("%+v came back as %+v", rules, got)
					}
				})
			}
		}
	}
}

// variations returns the default rules with the lowest and the highest other
// value of one field. It knows nothing of [engine.RuleTable].
func variations(t *testing.T, field reflect.StructField) []engine.Rules {
	t.Helper()
	var valid []engine.Rules
	for _, number := range candidates() {
		rules := engine.DefaultRules()
		switch value := reflect.ValueOf(&rules).Elem().FieldByIndex(field.Index); {
		case !field.IsExported():
		case value.CanInt():
			value.SetInt(number)
		case value.CanUint():
			value.SetUint(uint64(number))
		}
		if rules != engine.DefaultRules() && rules.Validate() == nil {
			valid = append(valid, rules)
		}
	}
	if len(valid) == 0 {
		t.Fatalf("Rules.%s has no other valid value: a rule is an exported whole number", field.Name)
	}
	return []engine.Rules{valid[0], valid[len(valid)-1]}
}

// candidates has the small numbers, and then each bit of a set.
func candidates() (numbers []int64) {
	for n := range int64(32) {
		numbers = append(numbers, n)
	}
	for bit := 5; bit < 31; bit++ {
		numbers = append(numbers, 1<<bit)
	}
	return numbers
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func throughReplay(t *testing.T, setup engine.Setup) engine.Rules {
	recorder, err := replay.Record(setup, replay.Meta{})
	check(t, err)
	read, err := replay.Decode(recorder.Replay().Encode())
	check(t, err)
	return read.Setup().Rules
}

func throughWire(t *testing.T, setup engine.Setup) engine.Rules {
	read, err := wire.Decode(wire.Encode(&wire.Board{Rules: wire.NewRules(setup.Rules, setup.Map)}))
	check(t, err)
	return read.(*wire.Board).Rules.Setup().Rules
}

func throughFlags(t *testing.T, setup engine.Setup) (read engine.Rules) {
	var args []string
	for _, rule := range engine.RuleTable() {
		args = append(args, fmt.Sprintf("--%s=%s", rule.Flag, rule.Format(rule.Get(setup.Rules))))
	}
	check(t, launch.Execute(args, io.Discard, func(request launch.Request) error {
		read = request.Choice(storage.Choice{Rules: engine.DefaultRules()}).Rules
		return nil
	}))
	return read
}

// reopened returns a store as the next run finds it after use.
func reopened(t *testing.T, use func(*storage.Store)) *storage.Store {
	t.Helper()
	config := storage.Config{Place: storage.InFolder(t.TempDir()), Preferences: test.NewTempApp(t).Preferences()}
	store := storage.Open(config)
	use(store)
	check(t, store.Close())
	store = storage.Open(config)
	t.Cleanup(func() { check(t, store.Close()) })
	check(t, store.Flush())
	return store
}

func throughOptions(t *testing.T, setup engine.Setup) engine.Rules {
	return reopened(t, func(store *storage.Store) {
		options := store.Options()
		options.Solo.Rules = setup.Rules
		store.SetOptions(options)
	}).Options().Solo.Rules
}

// withRushSpeed puts back the speed, which Rush ignores and so is no part of its category.
func withRushSpeed(read, played engine.Rules) engine.Rules {
	if played.Mode == engine.Rush {
		read.Speed = played.Speed
	}
	return read
}

func throughStoredCategory(t *testing.T, setup engine.Setup) engine.Rules {
	recorder, err := replay.Record(setup, replay.Meta{ID: uuid.New()})
	check(t, err)
	game, wander := recorder.Game(), enginetest.Wander(1)
	for game.Snake(0).Score == 0 && !game.Over() {
		recorder.Step(wander(game))
	}
	recorder.Quit()
	recent := reopened(t, func(store *storage.Store) { store.Finish(recorder.Replay(), game, nil) }).Recent()
	if len(recent) != 1 {
		t.Fatalf("the store has %d games", len(recent))
	}
	return withRushSpeed(recent[0].Category.Rules(), setup.Rules)
}

func throughLeaderboardCategory(t *testing.T, setup engine.Setup) engine.Rules {
	data, err := json.Marshal(leaderboard.CategoryOf(setup, replay.Meta{}))
	check(t, err)
	var read leaderboard.Category
	check(t, json.Unmarshal(data, &read))
	return withRushSpeed(read.Rules(), setup.Rules)
}
