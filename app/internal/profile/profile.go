// Package profile is the player's data as one run of the game sees it.
package profile

import (
	"cmp"
	"math/rand/v2"

	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// Profile is the player's store with the flags laid over the options, until
// the player changes those same options in the game.
type Profile struct {
	*storage.Store
	solo     *storage.Choice
	name     string
	server   string
	language storage.LanguageID
	seed     *uint64
	seeds    rand.Source
	sender   *submit.Sender
	changed  func()
}

// New returns a profile that calls changed when the player changes an option.
func New(store *storage.Store, request launch.Request, seeds rand.Source, changed func()) *Profile {
	p := &Profile{Store: store, seed: request.Seed, seeds: seeds, changed: changed, language: storage.LanguageID(request.Language)}
	p.playAs(request.Name)
	p.server = request.ServerOver(store.Options().Server)
	stored := store.Options().Solo
	if asked := request.Choice(stored); asked != stored {
		p.solo = &asked
	}
	return p
}

func (p *Profile) playAs(name string) {
	p.name = name
	p.PlayAs(name)
}

// Connect starts sending queued scores, and gives heard the news of each.
func (p *Profile) Connect(post func(func()), heard func(leaderboard.Report)) {
	p.sender = submit.New(p, post, heard, p.changed)
}

// Sender returns the way to the leaderboard.
func (p *Profile) Sender() *submit.Sender { return p.sender }

// Seed returns the seed that a flag has chosen, if any.
func (p *Profile) Seed() (uint64, bool) {
	if p.seed == nil {
		return 0, false
	}
	return *p.seed, true
}

// DrawSeed returns a seed that nobody has chosen.
func (p *Profile) DrawSeed() uint64 { return p.seeds.Uint64() }

// Options returns the options that hold in this run.
func (p *Profile) Options() storage.Options {
	options := p.Store.Options()
	if p.solo != nil {
		options.Solo = *p.solo
	}
	if p.name != "" {
		options.Name = p.name
	}
	options.Server = cmp.Or(p.server, options.Server)
	options.Language = cmp.Or(p.language, options.Language)
	return options
}

// SetOptions stores what the player has changed, and nothing that only a flag set.
func (p *Profile) SetOptions(options storage.Options) {
	stored := p.Store.Options()
	if p.solo != nil {
		shown := *p.solo
		*p.solo, options.Solo = options.Solo, withChanges(stored.Solo, shown, options.Solo)
	}
	if p.name != "" && options.Name == p.name {
		options.Name = stored.Name
	} else {
		p.playAs("")
	}
	keepStored(&p.server, &options.Server, stored.Server)
	keepStored(&p.language, &options.Language, stored.Language)
	p.Store.SetOptions(options)
	p.changed()
}

// keepStored leaves a flag's value unstored, and ends its hold once the option is changed.
func keepStored[T ~string](flag, option *T, stored T) {
	if *flag != "" && *option == *flag {
		*option = stored
	} else {
		*flag = ""
	}
}

// withChanges returns stored with only the parts that differ from was to now.
func withChanges(stored, was, now storage.Choice) storage.Choice {
	for _, rule := range engine.RuleTable() {
		if value := rule.Get(now.Rules); value != rule.Get(was.Rules) {
			rule.Set(&stored.Rules, value)
		}
	}
	if now.Size != was.Size {
		stored.Size = now.Size
	}
	if now.Map != was.Map || now.Own != was.Own {
		stored.Map, stored.Own = now.Map, now.Own
	}
	return stored
}

// Rename is [storage.Store.Rename], and ends the hold of a name from a flag.
func (p *Profile) Rename(id storage.GameID, name string) {
	p.playAs("")
	p.Store.Rename(id, name)
}
