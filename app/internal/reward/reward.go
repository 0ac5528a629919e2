// Package reward says which looks are earned, and by what. Any other is free.
package reward

import (
	"slices"

	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Look is a head, a body or a color. The other two are empty.
type Look = paint.Skin

// Reward is a look that an achievement earns, or else a number of the journey's stars.
type Reward struct {
	Look        Look
	Achievement achievement.ID
	Stars       int
}

var all = []Reward{
	{Look: Look{Body: paint.ChevronBody}, Achievement: achievement.FirstCourse},
	{Look: Look{Body: paint.HeartBody}, Achievement: achievement.Regular},
	{Look: Look{Body: paint.BoltBody}, Achievement: achievement.FastFood},
	{Look: Look{Body: paint.StarBody}, Achievement: achievement.Stargazer},
	{Look: Look{Head: paint.BugHead}, Achievement: achievement.Taster},
	{Look: Look{Head: paint.NinjaHead}, Achievement: achievement.LastOneStanding},
	{Look: Look{Head: paint.KingHead}, Achievement: achievement.FullHouse},
	{Look: Look{Color: paint.Flame}, Achievement: achievement.RushHour},
	{Look: Look{Color: paint.Sunset}, Achievement: achievement.Sightseer},
	{Look: Look{Color: paint.Gold}, Achievement: achievement.GoldenDay},
	{Look: Look{Head: paint.CatHead}, Stars: 10},
	{Look: Look{Color: paint.Ice}, Stars: 30},
	{Look: Look{Body: paint.ScaleBody}, Stars: 60},
	{Look: Look{Head: paint.DragonHead}, Stars: 90},
	{Look: Look{Color: paint.Aurora}, Stars: 120},
}

// For returns the reward that a look is, unless it is free.
func For(look Look) (Reward, bool) { return find(func(r Reward) bool { return r.Look == look }) }

// Of returns the reward of an achievement, if it has one.
func Of(id achievement.ID) (Reward, bool) {
	return find(func(r Reward) bool { return r.Achievement == id })
}

func find(matches func(Reward) bool) (Reward, bool) {
	if at := slices.IndexFunc(all, matches); at >= 0 {
		return all[at], true
	}
	return Reward{}, false
}

// Standing returns how far the player has come, and how far they must.
func (r Reward) Standing(p achievement.Progress) (done, goal int) {
	if r.Stars > 0 {
		return min(p.JourneyStars(), r.Stars), r.Stars
	}
	a := achievement.ByID(r.Achievement)
	return a.Done(p), a.Goal
}

// Earned reports whether the look can be chosen.
func (r Reward) Earned(p achievement.Progress) bool {
	done, goal := r.Standing(p)
	return done == goal
}

// Task says what earns the look.
func (r Reward) Task() msg.Text {
	if r.Stars > 0 {
		return msg.AchievementsNeedsStars(r.Stars)
	}
	return achievement.ByID(r.Achievement).Task()
}

// Title names the look and its kind: "Head: Cat".
func (r Reward) Title() msg.Text {
	switch {
	case r.Look.Head != "":
		return msg.AchievementsHead(r.name())
	case r.Look.Body != "":
		return msg.AchievementsBody(r.name())
	default:
		return msg.AchievementsColor(r.name())
	}
}

func (r Reward) name() msg.Text {
	switch {
	case r.Look.Head != "":
		return r.Look.Head.Title()
	case r.Look.Body != "":
		return r.Look.Body.Title()
	default:
		return r.Look.Color.Title()
	}
}

// Notice tells of what has been earned since before. It is empty if nothing has.
func Notice(before, now achievement.Progress) msg.Text {
	const mostNamed = 2
	var earned, looks []msg.Text
	for _, a := range achievement.All() {
		if a.Earned(now) && !a.Earned(before) {
			earned = append(earned, a.Title())
		}
	}
	for _, r := range all {
		if r.Earned(now) && !r.Earned(before) {
			looks = append(looks, r.name())
		}
	}
	var first, second msg.Text
	if len(earned) == 1 {
		first = msg.AchievementsEarned(earned[0])
	} else if len(earned) > 1 {
		first = msg.AchievementsEarnedMany(len(earned))
	}
	if len(looks) > mostNamed {
		second = msg.AchievementsNewLooks(len(looks))
	} else if len(looks) > 0 {
		second = msg.AchievementsNewLook(msg.List(looks...))
	}
	return msg.Join(first, second)
}
