package play

import (
	"slices"
	"strconv"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
)

// pace is the button that chooses how fast something is watched.
type pace struct {
	button *kit.Button
	rates  []match.Rate
	at     int
	apply  func(match.Rate)
}

// newPace starts at the normal rate, which must be one of rates.
func newPace(apply func(match.Rate), rates ...match.Rate) *pace {
	p := &pace{rates: rates, apply: apply, at: slices.Index(rates, match.NormalRate)}
	p.button = kit.NewButton(msg.TODO(p.label()), func() { p.choose((p.at + 1) % len(rates)) }).Repeating()
	return p
}

func (p *pace) shift(by int) { p.choose(min(max(p.at+by, 0), len(p.rates)-1)) }

func (p *pace) choose(at int) {
	p.at = at
	p.apply(p.rates[at])
	p.button.SetLabel(msg.TODO(p.label()))
}

func (p *pace) label() string {
	return strconv.FormatFloat(float64(p.rates[p.at])/float64(match.NormalRate), 'f', -1, 64) + "×"
}
