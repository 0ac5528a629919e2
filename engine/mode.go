package engine

// Mode decides what food is worth and how the pace changes.
type Mode uint8

const (
	// Classic scores 1 an apple, at a constant speed.
	Classic Mode = iota
	// Arcade scores 10 an apple. Every fifth brings a star and a faster pace.
	Arcade
	// Rush scores 1000 an apple, and each one quickens the pace.
	Rush
)

var modeNames = []string{"classic", "arcade", "rush"}

// Modes returns every mode, the default first.
func Modes() []Mode { return []Mode{Classic, Arcade, Rush} }

// ParseMode is the inverse of [Mode.String].
func ParseMode(text string) (Mode, error) { return parseName[Mode]("mode", modeNames, text) }

// String returns the mode's name in lower case.
func (m Mode) String() string { return nameOf(modeNames, m) }

func (m Mode) applePoints() int {
	return [...]int{Classic: 1, Arcade: 10, Rush: 1000}[m]
}

// Speed is a pace from 0 to [MaxSpeed].
type Speed int

// MaxSpeed is the fastest pace.
const MaxSpeed Speed = 10

const (
	slowestMillis  = 220 // speed 0, which is off the scale of the others
	baseMillis     = 162
	levelMillis    = 12
	applesPerLevel = 5

	rushStartMillis   = 200
	rushAppleMillis   = 20
	rushFastestMillis = 60
)

func (s Speed) stepMillis() int {
	if s == 0 {
		return slowestMillis
	}
	return baseMillis - levelMillis*int(s)
}

// StepMillis returns the time that a player has before the next step.
func (g *Game) StepMillis() int {
	millis := g.pace()
	if g.setup.Slowed {
		millis = millis * 3 / 2
	}
	if g.tick < g.slowUntil {
		millis = millis * 3 / 2
	}
	return millis
}

// pace is StepMillis when nothing slows it. It must stay small enough to inline:
// a call here adds a tenth to a step.
func (g *Game) pace() int {
	millis := g.setup.Rules.Speed.stepMillis()
	switch g.setup.Rules.Mode {
	case Arcade:
		return max(millis-g.eaten/applesPerLevel*levelMillis, MaxSpeed.stepMillis())
	case Rush:
		return max(rushStartMillis-g.eaten*rushAppleMillis, rushFastestMillis)
	default:
		return millis
	}
}

// Speed returns the speed nearest to the present pace.
func (g *Game) Speed() Speed {
	return Speed(max(0, (baseMillis-g.StepMillis()+levelMillis/2)/levelMillis))
}
