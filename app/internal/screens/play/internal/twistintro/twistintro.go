// Package twistintro explains each twist before it is first played.
package twistintro

import (
	"github.com/snake/snake/app/internal/screens/play/stage/card"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Unmet returns those of a game's twists that have never been explained here.
func Unmet(options ui.Options, rules engine.Rules) engine.Twists {
	if rules.Twists == 0 {
		return 0
	}
	return rules.Twists &^ options.Options().MetTwists
}

// Meet notes that some twists have been explained.
func Meet(options ui.Options, twists engine.Twists) {
	ui.Change(options, func(o *storage.Options) { o.MetTwists |= twists })
}

// Card gives each twist's icon, name and sentence. Its button calls done.
func Card(twists engine.Twists, style paint.Style, done func()) card.Card {
	const iconSide = 40
	c := card.Card{Primary: kit.NewButton(msg.PlayGotIt(), done)}
	for twist := range twists.All() {
		icon := kit.NewDrawing(func(pen *paint.Pen) { pen.TwistIcon(twist, style) })
		c.Rows = append(c.Rows, kit.Beside(icon, iconSide, iconSide, kit.Lines(
			kit.NewLine(kit.Font{Size: 16, Bold: true}, describe.Twist(twist)),
			kit.NewParagraph(kit.Font{Size: 14}, describe.TwistSentence(twist)))))
	}
	c.Title = msg.PlayNewTwists(len(c.Rows))
	return c
}
