// Package share passes challenges between the game and the clipboard.
package share

import (
	"errors"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/challenge"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
)

// CopyButton returns the button that copies a game which the player has just played.
func CopyButton(host ui.Host, options ui.Options, game *replay.Replay) *kit.Button {
	return kit.NewButton(msg.ChallengeCopy(), func() {
		Copy(host, options, challenge.Challenge{Game: game, Name: options.Options().Name})
	})
}

// Copy puts a challenge on the clipboard: its link if the player has a server, and otherwise its code.
func Copy(host ui.Host, options ui.Options, c challenge.Challenge) {
	code, err := c.Code()
	if err != nil {
		host.Warn(explain.Error(err))
		return
	}
	text := challenge.Link(options.Options().Server, code)
	fyne.CurrentApp().Clipboard().SetContent(text)
	host.Log.Info("challenge", "text", text)
	host.Toast(msg.ChallengeCopied())
}

// Race returns the race of the challenge in a text.
func Race(text string) (route.Solo, error) {
	found, err := challenge.Find(text)
	if err != nil {
		return route.Solo{}, err
	}
	race := route.Race(found.Game)
	race.GhostName, race.Pasted = found.Name, true
	return race, nil
}

// Paste starts the race of the challenge in a text, or says why it cannot.
func Paste(host ui.Host, text string) {
	if race, err := Race(text); err != nil {
		host.Log.Warn("challenge", "error", err)
		host.Tell(msg.ChallengeCannotOpen(), explain.Error(err))
	} else {
		host.Start(race)
	}
}

// PasteCard returns the way to paste a challenge without a keyboard. It asks
// for the code only if the clipboard has none.
func PasteCard(host ui.Host) *kit.Card {
	return kit.NewCard(msg.ChallengePaste(), icons.Replay, func() {
		// A browser would stop the game to ask before it let the clipboard be read.
		if !fyne.CurrentDevice().IsBrowser() {
			text := fyne.CurrentApp().Clipboard().Content()
			if !errors.Is(challenge.Check(text), challenge.ErrNoCode) {
				Paste(host, text)
				return
			}
		}
		host.Prompt(ui.Prompt{Title: msg.ChallengePaste(), Hint: msg.ChallengePasteNote(), Accept: func(text string) error {
			race, err := Race(text)
			if err == nil {
				host.Start(race)
			}
			return err
		}})
	}).WithNote(msg.ChallengePasteNote())
}
