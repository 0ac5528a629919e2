package menu

import (
	"time"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
)

func (s *screen) dailyCard() *kit.Card {
	card := func(icon kit.Icon) *kit.Card { return kit.NewCard(msg.MenuDaily(), icon, s.opener(route.Daily)) }
	if share, rebuilding := s.store.Rebuilding(); rebuilding {
		return card(icons.Calendar).WithNote(msg.RecordsRebuildingShare(msg.Number(int(100 * share))))
	}
	now := time.Now()
	today, icon, result, next := ui.DateOf(now), kit.Icon(icons.Calendar), msg.MenuNotPlayed(), msg.MenuNewSoon()
	best, played := ui.BestOn(today, s.store.Days())
	if medal := (daily.Challenge{Date: today}).Targets().Medal(best); medal != daily.NoMedal {
		icon, result = icons.Medal(medal), msg.DailyMedalToday(describe.Medal(medal))
	} else if played {
		result = msg.MenuBestToday(msg.Number(best))
	}
	if hours := ui.HoursLeft(now); hours > 0 {
		next = msg.MenuNewIn(hours)
	}
	shown := card(icon).WithNote(msg.Join(result, next))
	if streak := s.store.Streak(today); streak > 0 {
		shown.WithBadge(msg.MenuStreak(streak))
	}
	return shown
}
