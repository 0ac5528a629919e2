package ui

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// ChallengeOf returns the daily challenge that a game is an attempt at. Its Date is zero if there is none.
func ChallengeOf(game *replay.Replay) daily.Challenge {
	return daily.ChallengeOf(game.Meta().Date, game.Setup().Rules)
}

// CopyResultButton copies a score at a daily challenge, as one line for a chat.
func CopyResultButton(host Host, challenge daily.Challenge, score int) *kit.Button {
	return kit.NewButton(msg.DailyCopy(), func() {
		fyne.CurrentApp().Clipboard().SetContent(describe.DailyResult(challenge, score).String())
		host.Toast(msg.DailyCopied())
	})
}
