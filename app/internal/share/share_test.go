package share_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/challenge"
	"github.com/snake/snake/internal/journey"
)

// copied plays a game of one point, and returns its challenge.
func copied(p *apptest.Player) string {
	p.Score()
	p.Tap("Copy challenge")
	p.MustSee("Challenge copied")
	return p.App.Clipboard().Content()
}

func TestAPastedChallengeIsRacedAndSaysWhoWon(t *testing.T) {
	apptest.Run(t, "--play --name Wolfgang-Maximiliane", func(p *apptest.Player) {
		food := p.Last("start").Food[0]
		code := copied(p)
		p.Relaunch("--name Bo")
		p.Paste("> beat this:\n> " + code[:20] + "\n> " + code[20:])
		p.App.Settle()
		p.MustSee("Challenge from Wolfgang", "GHOST")
		apptest.Want(p, "the first apple", p.Last("start").Food[0], food)
		for apples, verdict := range []string{"Wolfgang-Maximiliane wins", "A draw", "You beat Wolfgang-Maximiliane!"} {
			if apples == 0 {
				p.Keys("Up")
			}
			p.Eat(apples)
			p.Crash()
			p.App.Pass(time.Second)
			p.MustSee(verdict, "Wolfgang-Maximiliane: 1 in 0:0")
			if apples < 2 {
				p.Tap("Play again")
			}
		}
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("a race's result")
			p.Screenshot(fmt.Sprint("race-", size.Width))
		}
		apptest.Want(p, "games in the records", len(p.Profile.Recent()), 1)

		p.Tap("Copy challenge")
		p.Relaunch("--challenge " + p.App.Clipboard().Content())
		p.MustSee("Challenge from Bo")
		apptest.Want(p, "the score to beat", p.Last("start").Best, 2)
	})
}

func TestAChallengeIsPastedByTouch(t *testing.T) {
	apptest.Run(t, "--play --server http://snake.test", func(p *apptest.Player) {
		link := copied(p)
		apptest.Want(p, "a link", strings.HasPrefix(link, "http://snake.test/?challenge=SNAKE1"), true)
		p.Tap("Menu", "Multiplayer", "Race a challenge")
		p.MustSee("GHOST")

		p.Keys("Escape")
		p.App.Clipboard().SetContent("milk, eggs")
		p.Tap("Multiplayer", "Race a challenge")
		p.Type(link[:50])
		p.MustSee("The code is cut short")
		p.Type(link)
		p.MustSee("GHOST")

		p.Keys("Escape")
		p.Drop("message.txt", link)
		p.MustSee("GHOST")
	})
}

func TestABadPasteSaysWhyAndAPasteInPlayIsIgnored(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		code := copied(p)
		p.Tap("Play again")
		p.Paste(code)
		apptest.Want(p, "a race", p.Sees("GHOST"), false)
		p.Keys("Escape")
		for text, cause := range map[string]string{"hello": "There is no challenge", code[:20] + code[22:]: "The code is damaged"} {
			p.Paste(text)
			p.App.Settle()
			p.MustSee("Cannot open the challenge", cause)
			p.Keys("Return")
		}
		p.Drop("message.txt", code[:30])
		p.MustSee("The code is cut short")
	})
}

func TestRaceYourBestRacesTheBestAndNotTheLast(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 5)
		p.Score()
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("a result")
			p.Screenshot(fmt.Sprint("result-", size.Width))
		}
		p.Tap("Race your best")
		apptest.Want(p, "the score to beat", p.Last("start").Best, 5)
		p.Score()
		p.MustSee("The ghost wins", "The ghost: 5 in")
	})
}

func TestAReplayIsSentAsItsPlayersChallenge(t *testing.T) {
	apptest.Run(t, "--play --name Ada", func(p *apptest.Player) {
		p.Score()
		p.Tap("Replay", "More", "Copy challenge")
		p.Relaunch("--challenge " + p.App.Clipboard().Content())
		p.MustSee("Challenge from Ada")
	})
}

func TestALevelsChallengeIsRacedAsALevelAndEarnsNothing(t *testing.T) {
	const duel = 8
	level, _ := journey.LevelAt(duel)
	proof, _ := level.Proof()
	code, err := challenge.Challenge{Game: proof, Name: "Ada"}.Code()
	if err != nil {
		t.Fatal(err)
	}
	apptest.Run(t, "--challenge "+code, func(p *apptest.Player) {
		p.Resize(390, 844)
		p.MustSee("Challenge from Ada")
		p.Screenshot("race-level")
		p.Keys("Up", "Left")
		p.Await("Ada wins")
		p.App.Pass(time.Second)
		p.Screenshot("race-level-over")
		apptest.Want(p, "levels played", len(p.Profile.Levels()), 0)
	})
}
