// Package lineup knows the people who play at this device: their names and
// colors, who holds which gamepad, and the matches that each has won in this run.
package lineup

import (
	"slices"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/rounds"
	"github.com/snake/snake/storage"
)

// Lineup lasts as long as the program. People have seats from 0, like their snakes.
type Lineup struct {
	seats [engine.MaxSnakes]seat
	// matches counts those that each has won.
	matches map[player]int
}

type seat struct {
	pad input.PadID
	// lost is the pad that was unplugged from a seat that has none.
	lost input.PadID
}

// player tells apart those in the tally. A seat with a new name starts afresh.
type player struct {
	number int
	name   string
	rival  bool
}

// New returns a line-up without gamepads.
func New() *Lineup { return &Lineup{matches: map[player]int{}} }

// SeatOf returns the seat that a pad has, among so many people.
func (l *Lineup) SeatOf(pad input.PadID, people int) (int, bool) {
	at := slices.IndexFunc(l.seats[:people], func(s seat) bool { return s.pad == pad })
	return at, at >= 0
}

// PadOf returns a seat's pad, or [input.NoPad].
func (l *Lineup) PadOf(seat int) input.PadID { return l.seats[seat].pad }

// Take gives a pad the seat that it was unplugged from, or else one that lost
// another pad, or else the first without a pad, counting from first.
func (l *Lineup) Take(pad input.PadID, first, people int) (int, bool) {
	for _, suits := range []func(n int, s seat) bool{
		func(_ int, s seat) bool { return s.lost == pad },
		func(_ int, s seat) bool { return s.lost != input.NoPad },
		func(n int, s seat) bool { return s.pad == input.NoPad && n >= first },
	} {
		for n, s := range l.seats[:people] {
			if suits(n, s) {
				l.seats[n] = seat{pad: pad}
				return n, true
			}
		}
	}
	return 0, false
}

// Unplug keeps a pad's seat free for its return.
func (l *Lineup) Unplug(pad input.PadID) {
	if n, seated := l.SeatOf(pad, len(l.seats)); seated {
		l.seats[n] = seat{lost: pad}
	}
}

// Limit leaves so many seats. Those without a pad go first.
func (l *Lineup) Limit(people int) {
	for n := people; n < len(l.seats); n++ {
		pad := l.seats[n].pad
		if l.seats[n] = (seat{}); pad != input.NoPad {
			l.Take(pad, 0, people)
		}
	}
}

// MostPeople returns how many people there are keys and pads for.
func (l *Lineup) MostPeople() int {
	most := input.KeySets
	for _, s := range l.seats {
		if s.pad != input.NoPad {
			most++
		}
	}
	return min(most, len(l.seats))
}

// KeySeats returns the seat that each set of keys steers. People without a pad
// come first, and any spare sets stand in for pads.
func (l *Lineup) KeySeats(people int) (seats []int) {
	for _, withPad := range []bool{false, true} {
		for n, s := range l.seats[:people] {
			if (s.pad != input.NoPad) == withPad {
				seats = append(seats, n)
			}
		}
	}
	return seats[:min(len(seats), input.KeySets)]
}

// Steerer returns the seat whose controls gave a command. keySeats is from [Lineup.KeySeats].
func (l *Lineup) Steerer(command input.Command, keySeats []int, people int) (int, bool) {
	switch {
	case command.Touch:
		return command.Player, true
	case command.Pad != input.NoPad:
		return l.SeatOf(command.Pad, people)
	case command.Player < len(keySeats):
		return keySeats[command.Player], true
	default:
		return 0, false
	}
}

// CountMatch adds a match to the tally, and returns the matches that each snake has won.
func (l *Lineup) CountMatch(party storage.Party, rules engine.Rules, people, winner int) []int {
	matches, winners := make([]int, rules.Snakes), rounds.TeamOf(rules, winner)
	for n := range matches {
		who := player{number: n, name: party.Players[n].Name}
		if n >= people {
			who = player{number: n - people, rival: true}
		}
		if slices.Contains(winners, n) {
			l.matches[who]++
		}
		matches[n] = l.matches[who]
	}
	return matches
}
