package storage

import (
	"cmp"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/rulejson"
	"github.com/snake/snake/storage/internal/document"
)

// optionsFormat lets any value pass, since one bad option should not cost the
// others. It needs no version for a later rule, which older programs ignore.
var optionsFormat = document.Format[optionsDocument]{Newest: 1, Validate: func(d optionsDocument) error { return d.At.Validate() }}

// optionsDocument is the stored form of [datedOptions].
type optionsDocument struct {
	At           document.Stamp     `json:"at"`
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
	Added        *addedOptions      `json:"added,omitempty"`
}

// addedOptions are those that the first release ignores, and leaves out when it writes.
type addedOptions struct {
	Color         ColorID   `json:"color"`
	MusicVolume   int       `json:"music_volume"`
	HapticsOff    bool      `json:"haptics_off"`
	WholeBoard    bool      `json:"whole_board"`
	PadLayout     PadLayout `json:"pad_layout"`
	AutopilotSize string    `json:"autopilot_size"`
	// MetTwists is a number, so that the bits of later twists are kept.
	MetTwists uint32      `json:"met_twists,omitempty"`
	Party     storedParty `json:"party,omitzero"`
	AskedName bool        `json:"asked_name,omitempty"`
	Language  LanguageID  `json:"language,omitempty"`
	TextSize  int         `json:"text_size,omitempty"`
}

// storedChoice is one JSON object: each rule by its name, then the size and map.
type storedChoice Choice

type storedBoard struct {
	Size string  `json:"size"`
	Map  maps.ID `json:"map"`
	Own  MapID   `json:"own,omitzero"`
}

func (c storedChoice) MarshalJSON() ([]byte, error) {
	return rulejson.Marshal(c.Rules, storedBoard{c.Size.String(), c.Map, c.Own})
}

// UnmarshalJSON leaves what it cannot parse at zero: the default, or to be normalized.
func (c *storedChoice) UnmarshalJSON(data []byte) error {
	var board storedBoard
	rules, err := rulejson.Unmarshal(data, &board)
	size, _ := engine.ParseSize(board.Size)
	*c = storedChoice{rules, size, board.Map, board.Own}
	return err
}

func (d datedOptions) document() optionsDocument {
	o := d.options
	return optionsDocument{
		At: d.at, Solo: storedChoice(o.Solo), Versus: storedChoice(o.Versus.Choice),
		Humans: o.Versus.Humans, Rivals: o.Versus.Rivals, Strength: o.Versus.Strength,
		Name: o.Name, Volume: o.Volume, Muted: o.Muted,
		Theme: o.Theme, Head: o.Head, Body: o.Body, Food: o.Food,
		Pad: o.Pad, ReduceMotion: o.ReduceMotion, GridLines: o.GridLines, FullScreen: o.FullScreen,
		Keys: o.Keys, Server: o.Server, Leaderboard: o.Leaderboard,
		Added: o.added(),
	}
}

// dated takes the added options from known, if the first release wrote d.
func (d optionsDocument) dated(known Options) datedOptions {
	added := cmp.Or(d.Added, known.added())
	autopilotSize, _ := engine.ParseSize(added.AutopilotSize)
	return datedOptions{d.At, Options{
		Solo:   Choice(d.Solo),
		Versus: VersusChoice{Choice(d.Versus), d.Humans, d.Rivals, d.Strength},
		Name:   d.Name, Volume: d.Volume, Muted: d.Muted,
		Theme: d.Theme, Head: d.Head, Body: d.Body, Food: d.Food,
		Pad: d.Pad, ReduceMotion: d.ReduceMotion, GridLines: d.GridLines, FullScreen: d.FullScreen,
		Keys: d.Keys, Server: d.Server, Leaderboard: d.Leaderboard,
		Color: added.Color, MusicVolume: added.MusicVolume, HapticsOff: added.HapticsOff,
		WholeBoard: added.WholeBoard, PadLayout: added.PadLayout, AutopilotSize: autopilotSize,
		MetTwists: engine.Twists(added.MetTwists), Party: added.Party.party(), AskedName: added.AskedName,
		Language: added.Language, TextSize: added.TextSize,
	}.normalized()}
}

func (o Options) added() *addedOptions {
	added := &addedOptions{
		Color: o.Color, MusicVolume: o.MusicVolume, HapticsOff: o.HapticsOff, WholeBoard: o.WholeBoard,
		PadLayout: o.PadLayout, MetTwists: uint32(o.MetTwists), Party: o.Party.stored(), AskedName: o.AskedName,
		Language: o.Language, TextSize: o.TextSize,
	}
	if o.AutopilotSize != (engine.Size{}) {
		added.AutopilotSize = o.AutopilotSize.String()
	}
	return added
}
