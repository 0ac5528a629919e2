package feedback

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/sounds"
)

// cue is the sound of an event.
type cue struct {
	effect sounds.Effect
	// own keeps it to the snakes that are followed at this screen.
	own bool
}

// happening is a kind of event and the item that it is about. With no item, it stands for any.
type happening struct {
	kind engine.EventKind
	item engine.ItemKind
}

var cues = map[happening]cue{
	{kind: engine.AteStar}:       {effect: sounds.Star, own: true},
	{kind: engine.Crashed}:       {effect: sounds.RivalCrash},
	{kind: engine.StarAppeared}:  {effect: sounds.StarAppears},
	{kind: engine.TierAnnounced}: {effect: sounds.Warning},

	{kind: engine.Took}:                 {effect: sounds.Star, own: true},
	{engine.Took, engine.ToadstoolItem}: {effect: sounds.Warning, own: true},
	{engine.Took, engine.ArrowItem}:     {effect: sounds.Turn, own: true},
	{engine.Took, engine.MorselItem}:    {effect: sounds.Eat, own: true},
	{kind: engine.Appeared}:             {effect: sounds.StarAppears},
	{kind: engine.Opened}:               {effect: sounds.StarAppears, own: true},
	{kind: engine.Pushed}:               {effect: sounds.Move, own: true},
	{kind: engine.Broke}:                {effect: sounds.RivalCrash, own: true},
	{kind: engine.FuseLit}:              {effect: sounds.Warning},
	{kind: engine.Exploded}:             {effect: sounds.RivalCrash},
	{kind: engine.Stopped}:              {effect: sounds.Move, own: true},
	{kind: engine.CameBack}:             {effect: sounds.Go, own: true},
}

func cueFor(event engine.Event) (cue, bool) {
	if found, ok := cues[happening{event.Kind, event.Item}]; ok {
		return found, true
	}
	found, ok := cues[happening{kind: event.Kind}]
	return found, ok
}
