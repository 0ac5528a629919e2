package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

func (s *solo) showInvitation() {
	keys := ui.BindingsOf(s.store.Options())
	title := "Arrows or " + keys.KeySetName(1).String() + " to start"
	note := msg.Join(msg.TODO("Space pauses"), msg.TODO(fmt.Sprintf("%s restarts", keys.KeyFor(input.Restart))), msg.TODO("Esc leaves"))
	if ui.HasTouch() {
		title, note = "Swipe to start", msg.TODO("Swipe anywhere on the screen to steer")
	}
	if s.replaced(s.frame.Replay) != nil {
		note = msg.TODO("Your first move ends the saved game")
	}
	s.showBanner(title, note.String())
}

func (s *solo) showPause() {
	if s.confirming {
		note := "This game ends here."
		if s.ranked() {
			note = fmt.Sprintf("This game ends here, and its score of %d counts.", s.score())
		}
		s.showMenu(
			kit.Lines(kit.NewLine(kit.Heading, msg.TODO("Restart?")), ui.Note(msg.TODO(note))),
			s.keyed(kit.NewButton(msg.TODO("Restart"), s.restart), input.Restart),
			s.keyed(kit.NewButton(msg.TODO("Keep playing"), s.interrupt), input.Pause))
		return
	}
	actions := []fyne.CanvasObject{kit.NewButton(msg.TODO("Restart"), s.restart)}
	if Saves(s.game.Kind) && s.frame.Game.Tick() > 0 {
		actions = append(actions, kit.NewButton(msg.TODO("Save"), s.saveAloud))
	}
	s.showMenu(
		kit.NewLine(kit.Heading, msg.TODO("Paused")),
		kit.NewButton(msg.TODO("Resume"), s.interrupt),
		kit.Row(actions...),
		kit.Row(s.muteButton(), kit.NewButton(msg.TODO(s.exitName()), s.leave)))
}

func (s *solo) exitName() string {
	if s.game.Kind == replay.TestPlay {
		return "Editor"
	}
	return "Menu"
}

func (s *solo) showGameOver() {
	content, again := s.gameOver()
	s.showMenu(content...)
	s.menu.Focus(again)
	s.raiseGuard()
}

func (s *solo) gameOver() (content []fyne.CanvasObject, again *kit.Button) {
	content = s.summary(s.verdict(), s.result.Rank)
	if s.result.Rank > 0 {
		content = append(content, kit.NewButton(ui.PlayerName(s.store.Options().Name), s.askName).WithDetail(msg.TODO("saved · rename")))
	}
	again = kit.NewButton(msg.TODO("Play again"), s.restart)
	more := []fyne.CanvasObject{ui.Link(s.host, msg.TODO("Replay"), route.Watch{Replay: s.frame.Replay})}
	if s.game.Kind != replay.TestPlay {
		more = append(more, ui.Link(s.host, msg.TODO("Change game"), route.Setup))
	}
	first := []fyne.CanvasObject{again}
	if s.ranked() && s.score() > 0 {
		s.submission = newSubmission(s.host, s.store, s.frame.Replay.Meta().ID)
		first = append(first, s.submission.button)
	}
	return append(content, kit.Row(first...), kit.Row(append(more, kit.NewButton(msg.TODO(s.exitName()), s.leave))...)), again
}

func (s *solo) verdict() *kit.Text {
	loud, quiet := kit.Font{Size: 16, Bold: true, Tone: kit.Gold, Align: fyne.TextAlignCenter}, kit.Caption
	switch {
	case s.result.NewBest:
		return kit.NewLine(loud, msg.TODO("New best!"))
	case s.game.Kind == replay.Ghost && s.score() > s.best:
		return kit.NewLine(loud, msg.TODO("You beat the ghost! (not ranked)"))
	case !s.ranked():
		return kit.NewLine(quiet, msg.TODO(unranked(s.game.Kind)))
	default:
		return kit.NewLine(quiet, msg.TODO(fmt.Sprintf("Best %d", s.best)))
	}
}

func (s *solo) askName() {
	setupform.PromptName(s.host, s.store, func(name string) {
		s.store.Rename(s.frame.Replay.Meta().ID, name)
		content, again := s.gameOver()
		s.setMenu(content...)
		s.menu.Focus(again)
	})
}
