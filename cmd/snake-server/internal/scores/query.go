package scores

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"strconv"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
)

const defaultPageSize = 25

// standard is the category of the game that a new player gets.
var standard = leaderboard.CategoryOf(
	engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: 20, Height: 20})}, replay.Meta{})

// parseQuery returns the page asked for, and who asks, if they say.
func parseQuery(values url.Values, today daily.Date) (leaderboard.Query, uuid.UUID, error) {
	category, categoryErr := parseCategory(values.Get("category"), today)
	offset, offsetErr := parseNumber(values, "offset", 0, 0, math.MaxInt32)
	limit, limitErr := parseNumber(values, "limit", defaultPageSize, 1, leaderboard.MaxPageSize)
	player, playerErr := uuid.Parse(cmp.Or(values.Get("player"), uuid.Nil.String()))
	if playerErr != nil {
		playerErr = errors.New("player is not a UUID")
	}
	if err := cmp.Or(categoryErr, offsetErr, limitErr, playerErr); err != nil {
		return leaderboard.Query{}, uuid.Nil, badRequest(err)
	}
	return leaderboard.Query{Category: category, Offset: offset, Limit: limit}, player, nil
}

func parseCategory(key string, today daily.Date) (leaderboard.Category, error) {
	switch key {
	case "":
		return standard, nil
	case "daily":
		return leaderboard.Daily(today), nil
	case "twist":
		return leaderboard.ChallengeCategory(daily.Challenge{Date: today, Twisted: true}), nil
	}
	return leaderboard.ParseCategory(key)
}

func parseNumber(values url.Values, name string, usual, least, most int) (int, error) {
	n, err := strconv.Atoi(cmp.Or(values.Get(name), strconv.Itoa(usual)))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s must be a number from %d to %d", name, least, most)
	}
	return n, nil
}
