package roomsession

import (
	"slices"

	"github.com/snake/snake/internal/online/client"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/paint"
)

// The two families of body, which look least alike.
var (
	chains = []paint.Body{paint.BeadBody, paint.BlockBody}
	tubes  = []paint.Body{paint.StripedBody, paint.DiamondBody, paint.SmoothBody}
)

// StyleFor returns the style for a room's match, given the player's solo style.
func StyleFor(solo paint.Style, l client.Lobby) paint.Style {
	style := solo
	for n := range style.Snakes {
		owner, known := l.Owner(n)
		style.Snakes[n] = SnakeStyle(solo, n, l.Me.Snake, !known || owner.Rival)
	}
	return style
}

// SnakeStyle returns the look of a snake to a player whose own snake is mine, or
// [wire.None]. Theirs looks as it does in solo play, other people's are of the
// other family of body, and rivals are hollow: none of it needs color.
func SnakeStyle(solo paint.Style, snake, mine int, rival bool) paint.SnakeStyle {
	own := solo.Snakes[0]
	if snake == mine {
		return own
	}
	if snake < mine {
		snake++ // past the first colors, which are the player's
	}
	style := paint.SnakeStyle{Head: paint.ViperHead, Body: paint.HollowBody, Colors: solo.Snakes[snake%len(solo.Snakes)].Colors}
	if rival {
		return style
	}
	heads := []paint.Head{paint.RoundHead, paint.SquareHead, paint.CyclopsHead, paint.RobotHead}
	bodies := chains
	switch {
	case mine == wire.None:
		bodies = paint.Bodies()
	case slices.Contains(chains, own.Body):
		bodies = tubes
	}
	if mine != wire.None && own.Head != paint.ViperHead {
		at := max(slices.Index(heads, own.Head), 0) // an unknown head is drawn as the first
		heads = slices.Delete(heads, at, at+1)
	}
	style.Head, style.Body = heads[snake%len(heads)], bodies[snake%len(bodies)]
	return style
}
