package shell

import (
	"cmp"
	"math/rand/v2"

	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

// data is the player's store as this run sees it: with the flags laid over
// the options, until the player changes those same options in the game.
type data struct {
	*storage.Store
	solo    *storage.Choice
	name    string
	server  string
	seed    *uint64
	seeds   rand.Source
	sender  *submit.Sender
	changed func()
}

func newData(store *storage.Store, config Config, changed func()) *data {
	request := config.Request
	d := &data{Store: store, seed: request.Seed, seeds: config.Seeds, changed: changed}
	d.playAs(request.Name)
	d.server = request.ServerOver(store.Options().Server)
	stored := store.Options().Solo
	if asked := request.Choice(stored); asked != stored {
		d.solo = &asked
	}
	return d
}

func (d *data) playAs(name string) {
	d.name = name
	d.PlayAs(name)
}

// Sender returns the way to the leaderboard.
func (d *data) Sender() *submit.Sender { return d.sender }

// Seed returns the seed that a flag has chosen, if any.
func (d *data) Seed() (uint64, bool) {
	if d.seed == nil {
		return 0, false
	}
	return *d.seed, true
}

// DrawSeed returns a seed that nobody has chosen.
func (d *data) DrawSeed() uint64 { return d.seeds.Uint64() }

func (d *data) Options() storage.Options {
	options := d.Store.Options()
	if d.solo != nil {
		options.Solo = *d.solo
	}
	if d.name != "" {
		options.Name = d.name
	}
	options.Server = cmp.Or(d.server, options.Server)
	return options
}

func (d *data) SetOptions(options storage.Options) {
	stored := d.Store.Options()
	if d.solo != nil {
		shown := *d.solo
		*d.solo, options.Solo = options.Solo, withChanges(stored.Solo, shown, options.Solo)
	}
	if d.name != "" && options.Name == d.name {
		options.Name = stored.Name
	} else {
		d.playAs("")
	}
	if d.server != "" && options.Server == d.server {
		options.Server = stored.Server
	} else {
		d.server = ""
	}
	d.Store.SetOptions(options)
	d.changed()
}

// withChanges returns stored with only the parts that differ from was to now.
func withChanges(stored, was, now storage.Choice) storage.Choice {
	for _, rule := range engine.RuleTable() {
		if value := rule.Get(now.Rules); value != rule.Get(was.Rules) {
			rule.Set(&stored.Rules, value)
		}
	}
	carry(&stored.Size, was.Size, now.Size)
	carry(&stored.Map, was.Map, now.Map)
	return stored
}

func carry[T comparable](stored *T, was, now T) {
	if now != was {
		*stored = now
	}
}

func (d *data) Rename(id storage.GameID, name string) {
	d.playAs("")
	d.Store.Rename(id, name)
}
