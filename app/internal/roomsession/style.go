package roomsession

import (
	"cmp"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/paint"
)

// StyleFor returns the style for a round in a room, given the player's solo style.
func StyleFor(solo paint.Style, l client.Lobby, rules engine.Rules) paint.Style {
	owners := make([]wire.Member, rules.Snakes)
	for n := range owners {
		var known bool
		if owners[n], known = l.Owner(n); !known {
			owners[n].Rival = true
		}
	}
	return StyleOf(solo, owners, l.Me.Snake).WithTeams(rules)
}

// StyleOf gives each owner's snake its look, as seen by the player whose snake
// is mine, or [wire.None]. Theirs looks as it does in solo play, and rivals are
// hollow. Other people have the looks that they chose, except that one who would
// share a color, or both head and body, with an earlier snake gets another.
func StyleOf(solo paint.Style, owners []wire.Member, mine int) paint.Style {
	style, given := solo, givenLooks{}
	owners = owners[:min(len(owners), engine.MaxSnakes)]
	if mine != wire.None && mine < len(owners) {
		style.Snakes[mine] = solo.Snakes[0]
		given.takeShape(known(paint.Heads(), solo.Snakes[0].Head), known(paint.Bodies(), solo.Snakes[0].Body))
		given.takeColors(solo.Snakes[0].Colors)
	}
	// Every choice that can be kept is, before any other look is handed out.
	var needShape, needColors []int
	for n, owner := range owners {
		switch look := &style.Snakes[n]; {
		case n == mine:
		case owner.Rival:
			look.Head, look.Body, needColors = paint.ViperHead, paint.HollowBody, append(needColors, n)
		default:
			look.Head, look.Body = known(paint.Heads(), paint.Head(owner.Look.Head)), known(paint.Bodies(), paint.Body(owner.Look.Body))
			if !given.takeShape(look.Head, look.Body) {
				needShape = append(needShape, n)
			}
			if look.Colors = solo.Theme.ColorsOf(paint.Color(owner.Look.Color)); !given.takeColors(look.Colors) {
				needColors = append(needColors, n)
			}
		}
	}
	for _, n := range needShape {
		style.Snakes[n].Head, style.Snakes[n].Body = given.spareShape(style.Snakes[n].Head)
	}
	for _, n := range needColors {
		// A theme of few shades runs out, and then repeats them.
		colors := solo.Theme.SnakeColors
		style.Snakes[n].Colors = colors[n]
		if spare := slices.IndexFunc(colors[:], given.takeColors); spare >= 0 {
			style.Snakes[n].Colors = colors[spare]
		}
	}
	return style
}

// known returns an ID, or the first of its kind if this version lacks it.
func known[ID comparable](all []ID, id ID) ID { return all[max(slices.Index(all, id), 0)] }

// givenLooks is what the snakes of one board have been given so far.
type givenLooks struct {
	shapes []paint.Skin
	colors []paint.SnakeColors
}

// takeShape and takeColors report false for what another snake has.
func (g *givenLooks) takeShape(head paint.Head, body paint.Body) bool {
	return take(&g.shapes, paint.Skin{Head: head, Body: body})
}

func (g *givenLooks) takeColors(colors paint.SnakeColors) bool { return take(&g.colors, colors) }

func take[T comparable](taken *[]T, wanted T) bool {
	if slices.Contains(*taken, wanted) {
		return false
	}
	*taken = append(*taken, wanted)
	return true
}

// spareShape returns the least used body, with the same head if that pair is free.
func (g *givenLooks) spareShape(head paint.Head) (paint.Head, paint.Body) {
	uses := map[paint.Body]int{}
	for _, shape := range g.shapes {
		uses[shape.Body]++
	}
	body := slices.MinFunc(paint.Bodies(), func(a, b paint.Body) int { return cmp.Compare(uses[a], uses[b]) })
	heads := append([]paint.Head{head}, paint.Heads()...)
	return heads[slices.IndexFunc(heads, func(h paint.Head) bool { return g.takeShape(h, body) })], body
}
