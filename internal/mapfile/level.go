package mapfile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
)

const (
	appleSymbol  = '@'
	starSymbol   = '*'
	burrowSymbol = 'o'

	levelLegend = "; @ apple   * golden star   o burrow"

	goalKey       = "goal"
	appleOrderKey = "apple-order"
)

// levelKey is a setting of a level.
type levelKey struct {
	name string
	// allowed shows the values that parse takes, in the format's own words.
	allowed string
	parse   func(level *engine.Level, text string) bool
	format  func(level *engine.Level) string
}

// levelKeys are in the order in which they are written.
var levelKeys = slices.Concat([]levelKey{
	{goalKey, "eat N, collect, survive N, fill, duel, duel N", parseGoal, formatGoal},
	numberKey("par", func(l *engine.Level) *int { return &l.Goal.Par }),
	{"rival", strengthNames(), parseRival, func(l *engine.Level) string { return bot.Strength(l.Goal.Rival).String() }},
	numberKey("length", func(l *engine.Level) *int { return &l.Goal.Length }),
	{"seed", "0, 1, 2…", parseSeed, func(l *engine.Level) string { return strconv.FormatUint(l.Seed, 10) }},
}, ruleKeys())

func newLevel() *engine.Level { return &engine.Level{Rules: engine.DefaultRules()} }

func parseGoal(level *engine.Level, text string) bool {
	name, count, counted := strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	i := slices.IndexFunc(engine.GoalKinds(), func(k engine.GoalKind) bool { return strings.EqualFold(k.String(), name) })
	if i < 0 {
		return false
	}
	kind := engine.GoalKinds()[i]
	level.Goal.Kind, level.Rules.Snakes = kind, kind.Snakes()
	if !counted {
		return !kind.Counts() || kind == engine.Duel
	}
	return kind.Counts() && parseNumber(&level.Goal.Count, count)
}

func formatGoal(level *engine.Level) string {
	if goal := level.Goal; goal.Kind.Counts() && (goal.Kind != engine.Duel || goal.Count > 0) {
		return fmt.Sprint(goal.Kind, " ", goal.Count)
	}
	return level.Goal.Kind.String()
}

func numberKey(name string, field func(*engine.Level) *int) levelKey {
	return levelKey{
		name, fmt.Sprintf("0–%d", engine.MaxGoalNumber),
		func(l *engine.Level, text string) bool { return parseNumber(field(l), text) },
		func(l *engine.Level) string { return strconv.Itoa(*field(l)) },
	}
}

func parseNumber(into *int, text string) bool {
	number, err := strconv.Atoi(text)
	*into = number
	return err == nil && number >= 0 && number <= engine.MaxGoalNumber
}

func parseSeed(level *engine.Level, text string) bool {
	seed, err := strconv.ParseUint(text, 10, 64)
	level.Seed = seed
	return err == nil
}

func parseRival(level *engine.Level, text string) bool {
	strength, err := bot.ParseStrength(text)
	level.Goal.Rival = uint8(strength)
	return err == nil
}

func strengthNames() string {
	var names []string
	for strength := range bot.Strength(engine.MaxRival + 1) {
		names = append(names, strength.String())
	}
	return strings.Join(names, ", ")
}

func ruleKeys() (keys []levelKey) {
	for _, rule := range engine.RuleTable() {
		keys = append(keys, levelKey{
			rule.Name, allowedValues(rule),
			func(l *engine.Level, text string) bool {
				value, err := rule.Parse(text)
				rule.Set(&l.Rules, value)
				return err == nil
			},
			func(l *engine.Level) string { return rule.Format(rule.Get(l.Rules)) },
		})
	}
	return keys
}

// allowedValues lists what a rule can be, or for a set what can be in it.
func allowedValues(rule engine.Rule) string {
	const longestList = 16
	var values []string
	for value := 0; value <= rule.Max; value++ {
		if _, err := rule.Parse(rule.Format(value)); err == nil {
			values = append(values, rule.Format(value))
		}
		if rule.Max > longestList && value > 0 {
			value = 2*value - 1
		}
	}
	return strings.Join(values, ", ")
}

func levelKeyNames() []string {
	names := []string{nameKey, orderKey, appleOrderKey}
	for _, key := range levelKeys {
		names = append(names, key.name)
	}
	return names
}

// readLevel reads the settings of a level, once its grid has been read.
func (r *reader) readLevel(known settings, signature line) error {
	goal, given := known[goalKey]
	if !given {
		return signature.at(0).refuse(msg.MapfileNoGoal())
	}
	r.goalAt = goal.valueAt
	for _, key := range levelKeys {
		if s, given := known[key.name]; given && !key.parse(r.m.Level, s.value) {
			return s.valueAt.refuse(valueRefusal(key, s.value))
		}
	}
	if r.m.Level.Goal.Kind != engine.Duel {
		r.m.Level.Goal.Rival = 0
	}
	return reorder(r.m.Level.Goal.Apples, known[appleOrderKey], msg.MapfileAppleOrderLength)
}

func valueRefusal(key levelKey, value string) msg.Text {
	if _, err := engine.ParseTwists(value); key.name == "twists" && errors.As(err, new(*engine.TwistError)) {
		return explain.Error(err)
	}
	return msg.MapfileBadValue(msg.Verbatim(key.allowed), quotedKey(key.name), msg.Verbatim(fmt.Sprintf("%.40q", value)))
}

// readLevelMark reports false for a symbol that is not a level's own.
func (r *reader) readLevelMark(m mark) (bool, error) {
	goal := &r.m.Level.Goal
	only := &goal.Burrow
	switch m.symbol {
	case appleSymbol:
		if goal.Apples = append(goal.Apples, m.cell); len(goal.Apples) > engine.MaxPlacedApples {
			return true, m.at.refuse(explain.Error(&engine.GoalError{Fault: engine.TooManyApples}))
		}
		r.marksAt[m.cell] = m.at
		return true, nil
	case starSymbol:
		only = &goal.Star
	case burrowSymbol:
	default:
		return false, nil
	}
	if *only != nil {
		return true, m.at.refuse(msg.MapfileSecondSymbol(quoted(m.symbol)))
	}
	*only, r.marksAt[m.cell] = &m.cell, m.at
	return true, nil
}

// checkLevel refuses a level that the engine would, at the place that is to blame.
func (r *reader) checkLevel() error {
	err := CheckLevel(r.m)
	if err == nil {
		return nil
	}
	at := r.goalAt
	if refused, ok := errors.AsType[*engine.GoalError](err); ok && refused.Fault >= engine.OutOfReach {
		at = r.marksAt[refused.Cell]
	}
	return at.refuseAs(err, explain.Error(err))
}

// CheckLevel says why m's level cannot be played. A plain map passes.
func CheckLevel(m engine.Map) error {
	setup, ok := m.LevelSetup()
	switch {
	case !ok:
		return nil
	case len(m.Starts) < setup.Rules.Snakes:
		return msg.Error(msg.MapfileNoRivalStart())
	}
	_, err := engine.New(setup)
	return err
}

// writeLevel leaves out each setting that has its default.
func writeLevel(w io.Writer, m engine.Map) {
	for _, key := range levelKeys {
		value := key.format(m.Level)
		if value != key.format(newLevel()) || key.name == "rival" && m.Level.Goal.Kind == engine.Duel {
			fmt.Fprintf(w, "%s = %s\n", key.name, value)
		}
	}
	writeOrder(w, appleOrderKey, m.Size, m.Level.Goal.Apples)
}

func (c *canvas) putGoal(goal engine.Goal) {
	c.put(appleSymbol, goal.Apples...)
	if goal.Burrow != nil {
		c.put(burrowSymbol, *goal.Burrow)
	}
	if goal.Star != nil {
		c.put(starSymbol, *goal.Star)
	}
}
