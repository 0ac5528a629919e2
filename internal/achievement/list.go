package achievement

import (
	"slices"

	"github.com/snake/snake/internal/msg"
)

// ID names an achievement.
type ID string

// The achievements.
const (
	FirstCourse     ID = "first-course"
	FourCorners     ID = "four-corners"
	ThreeCourses    ID = "three-courses"
	Stargazer       ID = "stargazer"
	JustInTime      ID = "just-in-time"
	RightMinded     ID = "right-minded"
	FastFood        ID = "fast-food"
	Ouroboros       ID = "ouroboros"
	NowYouSeeMe     ID = "now-you-see-me"
	Sightseer       ID = "sightseer"
	HomeMade        ID = "home-made"
	Taster          ID = "taster"
	Cocktail        ID = "cocktail"
	Roadblock       ID = "roadblock"
	LastOneStanding ID = "last-one-standing"
	GoldenDay       ID = "golden-day"
	Regular         ID = "regular"
	WellTwisted     ID = "well-twisted"
	RushHour        ID = "rush-hour"
	HardBoiled      ID = "hard-boiled"
	LongStory       ID = "long-story"
	Connoisseur     ID = "connoisseur"
	FullHouse       ID = "full-house"
	JourneysEnd     ID = "journeys-end"
)

// Achievement is a goal for one measure.
type Achievement struct {
	ID          ID
	measure     Measure
	Goal        int
	Title, Task func() msg.Text
}

var all = []Achievement{
	{FirstCourse, apples, 10, msg.FeatFirstCourse, msg.FeatFirstCourseTask},
	{FourCorners, corners, 4, msg.FeatFourCorners, msg.FeatFourCornersTask},
	{ThreeCourses, modeSet, 3, msg.FeatThreeCourses, msg.FeatThreeCoursesTask},
	{Stargazer, starsInARow, 5, msg.FeatStargazer, msg.FeatStargazerTask},
	{JustInTime, lateStar, 1, msg.FeatJustInTime, msg.FeatJustInTimeTask},
	{RightMinded, rightApples, 10, msg.FeatRightMinded, msg.FeatRightMindedTask},
	{FastFood, quickApples, 20, msg.FeatFastFood, msg.FeatFastFoodTask},
	{Ouroboros, tailSteps, 20, msg.FeatOuroboros, msg.FeatOuroborosTask},
	{NowYouSeeMe, portals, 5, msg.FeatNowYouSeeMe, msg.FeatNowYouSeeMeTask},
	{Sightseer, mapSet, 10, msg.FeatSightseer, msg.FeatSightseerTask},
	{HomeMade, ownMapApples, 10, msg.FeatHomeMade, msg.FeatHomeMadeTask},
	{Taster, twistSet, 5, msg.FeatTaster, msg.FeatTasterTask},
	{Cocktail, mixedApples, 15, msg.FeatCocktail, msg.FeatCocktailTask},
	{Roadblock, cutOffs, 2, msg.FeatRoadblock, msg.FeatRoadblockTask},
	{LastOneStanding, rivalsBeaten, 3, msg.FeatLastOneStanding, msg.FeatLastOneStandingTask},
	{GoldenDay, goldMedals, 1, msg.FeatGoldenDay, msg.FeatGoldenDayTask},
	{Regular, streak, 7, msg.FeatRegular, msg.FeatRegularTask},
	{WellTwisted, twistMedals, 5, msg.FeatWellTwisted, msg.FeatWellTwistedTask},
	{RushHour, rushApples, 25, msg.FeatRushHour, msg.FeatRushHourTask},
	{HardBoiled, hardApples, 30, msg.FeatHardBoiled, msg.FeatHardBoiledTask},
	{LongStory, length, 100, msg.FeatLongStory, msg.FeatLongStoryTask},
	{Connoisseur, twistSet, 18, msg.FeatConnoisseur, msg.FeatConnoisseurTask},
	{FullHouse, filled, 1, msg.FeatFullHouse, msg.FeatFullHouseTask},
	{JourneysEnd, levels, 48, msg.FeatJourneysEnd, msg.FeatJourneysEndTask},
}

// All returns the achievements, in about the order in which a player comes to them.
func All() []Achievement { return slices.Clone(all) }

// ByID returns the achievement of one of the constants.
func ByID(id ID) Achievement {
	return all[slices.IndexFunc(all, func(a Achievement) bool { return a.ID == id })]
}

// Done returns how much of the goal has been reached.
func (a Achievement) Done(p Progress) int { return min(p.count(a.measure), a.Goal) }

// Earned reports whether the goal has been reached.
func (a Achievement) Earned(p Progress) bool { return a.Done(p) == a.Goal }
