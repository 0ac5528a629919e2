package standings

import (
	"cmp"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/rounds"
)

// Victory announces that a snake, with its mate, has won a round or the match.
func (m Match) Victory(winner int, ofMatch bool) msg.Text {
	team := rounds.TeamOf(m.Game.Rules(), winner)
	switch yours, pair := slices.Contains(team, m.You), len(team) > 1; {
	case yours && pair && ofMatch:
		return msg.PartyYourTeamWinsMatch()
	case yours && pair:
		return msg.PartyYourTeamWinsRound()
	case yours && ofMatch:
		return msg.PlayYouWinMatch()
	case yours:
		return msg.PlayYouWinRound()
	case pair && ofMatch:
		return msg.PartyTeamWinsMatch(m.name(team[0]), m.name(team[1]))
	case pair:
		return msg.PartyTeamWinsRound(m.name(team[0]), m.name(team[1]))
	case ofMatch:
		return msg.PlayWinsMatch(m.name(winner))
	default:
		return msg.PlayWinsRound(m.name(winner))
	}
}

// reason says what decided a round that is over. Who cut off whom says more
// than that a snake was left.
func (m Match) reason() msg.Text {
	game, cutOffs := m.Game, m.cutOffLines(nil, 3)
	switch _, won := game.Winner(); {
	case game.Rules().Match == engine.Feast && won:
		return msg.PlayMostPoints()
	case game.Rules().Match == engine.Feast:
		return msg.PlayPointsTied()
	case m.endedByFamine():
		return msg.PlayFamine(engine.FamineSteps)
	case !cutOffs.IsEmpty():
		return cutOffs
	case !won:
		return msg.PlayCrashedTogether()
	case game.Rules().TeamSize() > 1:
		return msg.PartyLastTeam()
	default:
		return msg.PlayLastAlive()
	}
}

func (m Match) endedByFamine() bool {
	for n := range m.Game.Rules().Snakes {
		if m.Game.Snake(n).Cause == engine.Limit {
			return true
		}
	}
	return false
}

// cutOffLines goes through the whole round if since is nil. The player's own
// come first, and then those of the first snakes, which are people's.
func (m Match) cutOffLines(since *engine.Game, most int) msg.Text {
	list := rounds.CutOffs(m.Game, since)
	interest := func(c rounds.CutOff) int {
		if c.By == m.You || c.Victim == m.You {
			return -1
		}
		return min(c.By, c.Victim)
	}
	slices.SortStableFunc(list, func(a, b rounds.CutOff) int { return cmp.Compare(interest(a), interest(b)) })
	var phrases []msg.Text
	for _, c := range list[:min(len(list), most)] {
		phrases = append(phrases, m.cutOff(c))
	}
	return msg.Lines(phrases...)
}

func (m Match) cutOff(c rounds.CutOff) msg.Text {
	by, victim := m.name(c.By), m.name(c.Victim)
	switch {
	case c.Mutual && c.By == m.You:
		return msg.PartyYouCollided(victim)
	case c.Mutual && c.Victim == m.You:
		return msg.PartyYouCollided(by)
	case c.Mutual:
		return msg.PartyCollided(by, victim)
	case c.By == m.You:
		return msg.PartyYouCutOff(victim)
	case c.Victim == m.You:
		return msg.PartyCutYouOff(by)
	default:
		return msg.PartyCutOff(by, victim)
	}
}
