package shell

import (
	"cmp"

	"github.com/snake/snake/app/internal/courier"
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/storage"
)

// data is the player's store as this run sees it: with the flags laid over
// the options, until the player changes those same options in the game.
type data struct {
	*storage.Store
	solo    *storage.Choice
	name    string
	server  string
	courier *courier.Courier
	changed func()
}

func newData(store *storage.Store, request launch.Request, changed func()) *data {
	d := &data{Store: store, changed: changed}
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

func (d *data) overridden() bool { return d.solo != nil }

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
	if d.solo != nil && options.Solo == *d.solo {
		options.Solo = stored.Solo
	} else {
		d.solo = nil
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

func (d *data) Rename(id storage.GameID, name string) {
	d.playAs("")
	d.Store.Rename(id, name)
}
