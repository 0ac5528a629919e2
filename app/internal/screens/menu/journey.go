package menu

import (
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
)

func (s *screen) journeyCard() *kit.Card {
	progress := ui.JourneyProgress(s.store.Levels())
	next, _ := journey.LevelAt(progress.Next())
	card := kit.NewCard(msg.JourneyTitle(), icons.Flag, s.opener(route.Journey)).
		WithNote(msg.JourneyPlace(msg.Number(next.Number), msg.Number(next.World.Number)))
	if progress[next.Number].Stars > 0 {
		card.WithNote(msg.JourneyComplete())
	}
	if stars := progress.Stars(); stars > 0 {
		card.WithBadge(msg.Number(stars)).WithBadgeIcon(icons.Star)
	}
	return card
}
