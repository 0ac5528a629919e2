package mapfile

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
)

const (
	appleSymbol  = '@'
	starSymbol   = '*'
	burrowSymbol = 'o'

	levelLegend = "; @ apple   * golden star   o burrow"

	goalKey       = "goal"
	rivalKey      = "rival"
	appleOrderKey = "apple-order"
)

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
	if rival, given := known[rivalKey]; given && r.m.Level.Goal.Kind != engine.Duel {
		return rival.keyAt.refuse(msg.GoalWrongSnakes())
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
	if refused, ok := errors.AsType[*engine.GoalError](err); ok && refused.HasCell() {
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
func writeLevel(w *bytes.Buffer, m engine.Map) {
	for _, key := range levelKeys {
		value := key.format(m.Level)
		if value != key.format(newLevel()) || key.name == rivalKey && m.Level.Goal.Kind == engine.Duel {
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
