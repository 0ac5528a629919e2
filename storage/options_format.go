package storage

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

// optionsDocument is the stored form of [datedOptions].
type optionsDocument struct {
	At           stamp              `json:"at"`
	Solo         storedChoice       `json:"solo"`
	Versus       storedChoice       `json:"versus"`
	Humans       int                `json:"humans"`
	Rivals       int                `json:"rivals"`
	Strength     int                `json:"strength"`
	Name         string             `json:"name"`
	Volume       int                `json:"volume"`
	Muted        bool               `json:"muted"`
	Theme        ThemeID            `json:"theme"`
	Head         HeadID             `json:"head"`
	Body         BodyID             `json:"body"`
	Food         FoodID             `json:"food"`
	Pad          bool               `json:"pad"`
	ReduceMotion bool               `json:"reduce_motion"`
	GridLines    bool               `json:"grid_lines"`
	FullScreen   bool               `json:"full_screen"`
	Keys         map[ActionID]KeyID `json:"keys,omitempty"`
	Server       string             `json:"server,omitempty"`
	Leaderboard  string             `json:"leaderboard,omitempty"`
}

type storedChoice struct {
	Mode   string  `json:"mode"`
	Edges  string  `json:"edges"`
	Speed  int     `json:"speed"`
	Apples int     `json:"apples"`
	Size   string  `json:"size"`
	Map    maps.ID `json:"map"`
}

// validate lets any value pass, since one bad option should not cost the others.
func (d optionsDocument) validate() error { return d.At.validate() }

func (d datedOptions) document() optionsDocument {
	o := d.options
	return optionsDocument{
		At: d.at, Solo: o.Solo.stored(), Versus: o.Versus.stored(),
		Humans: o.Versus.Humans, Rivals: o.Versus.Rivals, Strength: o.Versus.Strength,
		Name: o.Name, Volume: o.Volume, Muted: o.Muted,
		Theme: o.Theme, Head: o.Head, Body: o.Body, Food: o.Food,
		Pad: o.Pad, ReduceMotion: o.ReduceMotion, GridLines: o.GridLines, FullScreen: o.FullScreen,
		Keys: o.Keys, Server: o.Server, Leaderboard: o.Leaderboard,
	}
}

func (d optionsDocument) dated() datedOptions {
	return datedOptions{d.At, Options{
		Solo:   d.Solo.choice(),
		Versus: VersusChoice{d.Versus.choice(), d.Humans, d.Rivals, d.Strength},
		Name:   d.Name, Volume: d.Volume, Muted: d.Muted,
		Theme: d.Theme, Head: d.Head, Body: d.Body, Food: d.Food,
		Pad: d.Pad, ReduceMotion: d.ReduceMotion, GridLines: d.GridLines, FullScreen: d.FullScreen,
		Keys: d.Keys, Server: d.Server, Leaderboard: d.Leaderboard,
	}.mended()}
}

func (c Choice) stored() storedChoice {
	r := c.Rules
	return storedChoice{r.Mode.String(), r.Edges.String(), int(r.Speed), r.Apples, c.Size.String(), c.Map}
}

// choice leaves what it cannot parse at zero: the default, or to be mended.
func (c storedChoice) choice() Choice {
	mode, _ := engine.ParseMode(c.Mode)
	edges, _ := engine.ParseEdges(c.Edges)
	size, _ := engine.ParseSize(c.Size)
	return Choice{engine.Rules{Mode: mode, Edges: edges, Speed: engine.Speed(c.Speed), Apples: c.Apples}, size, c.Map}
}
