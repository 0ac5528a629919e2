// Package rate is the button that chooses how fast a game is watched.
package rate

import (
	"slices"
	"strconv"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
)

// Button goes round a list of rates.
type Button struct {
	*kit.Button
	rates []match.Rate
	at    int
	apply func(match.Rate)
}

// NewButton starts at the normal rate, which must be one of rates.
func NewButton(apply func(match.Rate), rates ...match.Rate) *Button {
	b := &Button{rates: rates, apply: apply, at: slices.Index(rates, match.NormalRate)}
	b.Button = kit.NewButton(b.label(), func() { b.choose((b.at + 1) % len(rates)) }).Repeating()
	return b
}

// Shift moves along the list, and stops at its ends.
func (b *Button) Shift(by int) { b.choose(min(max(b.at+by, 0), len(b.rates)-1)) }

func (b *Button) choose(at int) {
	b.at = at
	b.apply(b.rates[at])
	b.SetLabel(b.label())
}

func (b *Button) label() msg.Text {
	return msg.PlayRate(msg.Decimal(strconv.FormatFloat(float64(b.rates[b.at])/float64(match.NormalRate), 'f', -1, 64)))
}
