package widgets

import (
	"strconv"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/paint"
)

// LevelReadout is what a level adds to a [Readout], whose Score then counts
// towards the goal, and whose Target towards Par.
type LevelReadout struct {
	Kind     engine.GoalKind
	Progress engine.Progress
	Par      int
	// GoldenStar is set if the level has one.
	GoldenStar bool
	// Rival is the other snake's score in a duel.
	Rival int
}

// levelShares are wider than [rowShares] where a figure is one of so many.
var levelShares = map[hudPart]float32{scorePart: 4.6, targetPart: 3.2, starPart: 1.3}

func (r Readout) scoreText() string { return outOf(r.Score, r.Level.Progress.Needed) }

func (r Readout) targetText() string { return outOf(r.Target, r.Level.Par) }

func outOf(done, needed int) string {
	if needed == 0 {
		return strconv.Itoa(done)
	}
	return strconv.Itoa(done) + "/" + strconv.Itoa(needed)
}

// targetFont is golden for as long as a level's par would earn its star.
func (r Readout) targetFont() kit.Font {
	if r.Level.Kind != engine.NoGoal && !r.Level.Progress.WithinPar {
		return goldFont.In(kit.Muted)
	}
	return goldFont
}

func (r Readout) shareOf(part hudPart) float32 {
	if share, ok := levelShares[part]; ok && r.Level.Kind != engine.NoGoal {
		return share
	}
	return rowShares[part]
}

// drawScoreIcon shows what the score counts.
func (h *HUD) drawScoreIcon(p *paint.Pen) {
	switch h.readout.Level.Kind {
	case engine.Survive:
		icons.Clock(p)
	case engine.Fill:
		icons.Grid(p)
	default:
		p.Food(h.readout.Food, kit.Colors())
	}
}

// drawStar draws a level's golden star, or else the one that is running out.
func (h *HUD) drawStar(p *paint.Pen) {
	if r := h.readout; r.Level.GoldenStar {
		icons.LevelStar(r.Level.Progress.StarTaken)(p)
	} else {
		p.TimedStar(float64(r.Star.StepsLeft)/float64(max(r.Star.Lifetime, 1)), kit.Colors())
	}
}
