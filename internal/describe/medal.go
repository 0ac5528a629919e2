package describe

import (
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/msg"
)

var medals = map[daily.Medal]func() msg.Text{daily.Bronze: msg.DailyBronze, daily.Silver: msg.DailySilver, daily.Gold: msg.DailyGold}

// Medal names a medal. It is empty for none.
func Medal(medal daily.Medal) msg.Text { return lookUp(medals, medal, "") }

// DailyResult is a score as one line for a chat.
func DailyResult(challenge daily.Challenge, score int) msg.Text {
	medal := challenge.Targets().Medal(score)
	emoji := [...]string{"🐍", "🥉", "🥈", "🥇"}[medal]
	return msg.Sentences(msg.Verbatim(emoji), msg.Join(msg.DailyResult(score, Daily(challenge)), Medal(medal)))
}
