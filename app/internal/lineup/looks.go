package lineup

import (
	"slices"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Names returns the name of each of so many people.
func Names(party storage.Party, people int) []msg.Text {
	names := make([]msg.Text, people)
	for n, player := range party.Players[:people] {
		switch {
		case player.Name != "":
			names[n] = msg.Verbatim(player.Name)
		case people == 1:
			names[n] = msg.PlayYou()
		default:
			names[n] = msg.CommonPlayer(msg.Number(n + 1))
		}
	}
	return names
}

// Style gives people their shapes and their chosen colors. Whoever had such a
// color takes the one that it replaces, so that no two snakes are alike.
func Style(solo paint.Style, party storage.Party, people int) paint.Style {
	style := solo.WithPeople(people)
	var chosen []paint.Color
	for n, player := range party.Players[:people] {
		color := paint.Color(player.Color)
		if !slices.Contains(style.Theme.Colors(), color) || slices.Contains(chosen, color) {
			continue
		}
		chosen = append(chosen, color)
		shades := style.Theme.ColorsOf(color)
		if had := slices.IndexFunc(style.Snakes[:], func(s paint.SnakeStyle) bool { return s.Colors == shades }); had >= 0 {
			style.Snakes[had].Colors = style.Snakes[n].Colors
		}
		style.Snakes[n].Colors = shades
	}
	return style
}

// Controls names what a seat steers with. keySeats is from [Lineup.KeySeats].
func (l *Lineup) Controls(seat int, keySeats []int, bindings input.Bindings) msg.Text {
	switch set := slices.Index(keySeats, seat); {
	case l.PadOf(seat) != input.NoPad:
		return msg.GamepadName(msg.Number(int(l.PadOf(seat))))
	case set >= 0:
		return bindings.KeySetName(set)
	default:
		return msg.GamepadMissing()
	}
}
