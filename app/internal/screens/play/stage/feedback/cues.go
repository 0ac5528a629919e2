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

	{engine.Took, engine.KeyItem}:        {effect: sounds.Key, own: true},
	{engine.Took, engine.ToadstoolItem}:  {effect: sounds.Toadstool, own: true},
	{engine.Took, engine.ArrowItem}:      {effect: sounds.Arrow, own: true},
	{engine.Took, engine.MorselItem}:     {effect: sounds.Morsel, own: true},
	{engine.Took, engine.ScissorsItem}:   {effect: sounds.Scissors, own: true},
	{engine.Took, engine.SnailItem}:      {effect: sounds.Snail, own: true},
	{engine.Took, engine.GemItem}:        {effect: sounds.Gem, own: true},
	{engine.Took, engine.GoldenStarItem}: {effect: sounds.Star},
	{kind: engine.Appeared}:              {effect: sounds.StarAppears},
	{engine.Appeared, engine.BrickItem}:  {effect: sounds.Brick},
	{kind: engine.Opened}:                {effect: sounds.Unlock, own: true},
	{kind: engine.Pushed}:                {effect: sounds.Push, own: true},
	{kind: engine.Broke}:                 {effect: sounds.Break, own: true},
	{kind: engine.FuseLit}:               {effect: sounds.Fuse},
	{kind: engine.Exploded}:              {effect: sounds.Blast},
	{kind: engine.Warped}:                {effect: sounds.Warp, own: true},
	{kind: engine.Flipped}:               {effect: sounds.Flip, own: true},
	{kind: engine.Stopped}:               {effect: sounds.Move, own: true},
	{kind: engine.CameBack}:              {effect: sounds.Comeback, own: true},
}

func cueFor(event engine.Event) (cue, bool) {
	if found, ok := cues[happening{event.Kind, event.Item}]; ok {
		return found, true
	}
	found, ok := cues[happening{kind: event.Kind}]
	return found, ok
}
