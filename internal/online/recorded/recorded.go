// Package recorded holds conversations between the first release's client and
// server, for tests to replay against today's. testdata/recorders made them.
package recorded

import (
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"
)

var (
	//go:embed testdata/room-v1.txt
	roomText string
	//go:embed testdata/leaderboard-v1.json
	leaderboardJSON []byte
)

// RoomSeed is the seed of every round in [Room].
const RoomSeed = 1

// Action is what happened on a player's connection.
type Action string

// The actions.
const (
	Sent     Action = ">"
	Received Action = "<"
	Dropped  Action = "x"
)

// Event is one line of a conversation with rooms.
type Event struct {
	At      time.Duration
	Player  string
	Action  Action
	Message []byte
}

// Room returns the events of five players on a network without delay. They make
// and join rooms, are refused, change rules, drop out, return and play a match.
func Room(tb testing.TB) (events []Event) {
	tb.Helper()
	for line := range strings.Lines(roomText) {
		fields := append(strings.Fields(line), "")
		at, timeErr := time.ParseDuration(fields[0])
		message, hexErr := hex.DecodeString(fields[3])
		if err := errors.Join(timeErr, hexErr); err != nil {
			tb.Fatal(err)
		}
		events = append(events, Event{at, fields[1], Action(fields[2]), message})
	}
	return events
}

// Exchange is a request to the leaderboard, and its answer.
type Exchange struct {
	Player, Method, URL, Request string
	Status                       int
	ContentType                  string
	// Response is the body if that is JSON, and File if it is not.
	Response string
	File     []byte
}

// Body returns the body of the answer.
func (e Exchange) Body() string { return e.Response + string(e.File) }

// Leaderboard returns the exchanges of two players with a leaderboard that
// began empty, at 04:00 UTC on 26 December 2026.
func Leaderboard(tb testing.TB) (exchanges []Exchange) {
	tb.Helper()
	if err := json.Unmarshal(leaderboardJSON, &exchanges); err != nil {
		tb.Fatal(err)
	}
	return exchanges
}
