package play

import (
	"fmt"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// submission is the button that sends a finished game to the leaderboard, and
// then shows what became of it.
type submission struct {
	button  *kit.Button
	host    ui.Host
	options ui.Options
	sender  *submit.Sender
	game    storage.GameID
}

func newSubmission(host ui.Host, store Store, game storage.GameID) *submission {
	s := &submission{host: host, options: store, sender: store.Sender(), game: game}
	s.button = kit.NewButton(msg.TODO(s.label()), s.choose)
	return s
}

func (s *submission) update() { s.button.SetLabel(msg.TODO(s.label())) }

func (s *submission) label() string {
	switch report, sent := s.sender.Report(s.game); {
	case !sent:
		return "Submit score"
	case report.Status == leaderboard.Queued:
		return "Queued"
	case report.Status == leaderboard.Rejected:
		return "Refused"
	case report.Receipt.Best:
		return fmt.Sprintf("Ranked #%d", report.Receipt.Entry.Rank)
	default:
		return fmt.Sprintf("Still #%d", report.Receipt.Entry.Rank)
	}
}

func (s *submission) choose() {
	switch report, sent := s.sender.Report(s.game); {
	case !sent:
		setupform.WithServer(s.host, s.options, s.askName)
	case report.Status == leaderboard.Ranked:
		s.host.Open(route.Leaderboard{Category: report.Receipt.Category})
	case report.Status == leaderboard.Rejected:
		s.host.Ask(ui.Question{Title: msg.TODO("The score was refused"), Text: explain.Error(report.Err), Answers: []ui.Answer{{Label: msg.TODO("OK")}}})
	default:
		s.explainQueue(report.Err)
	}
}

func (s *submission) askName() {
	if s.options.Options().Name == "" {
		setupform.AskName(s.host, s.options, s.askConsent)
	} else {
		s.askConsent()
	}
}

// askConsent asks once for each server.
func (s *submission) askConsent() {
	options := s.options.Options()
	if options.Leaderboard == options.Server {
		s.submit()
		return
	}
	text := fmt.Sprintf("%s gets this game’s replay, the name “%s” and a random ID and secret for this device, "+
		"and sees your IP address. Anyone there can see the name, score and replay. Only games that you submit are sent.",
		setupform.ServerName(options.Server), ui.PlayerName(options.Name))
	if s.sender.Waiting() > 0 {
		text += " Those that are queued go there too."
	}
	s.host.Ask(ui.Question{Title: msg.TODO("Send your score?"), Text: msg.TODO(text), Answers: []ui.Answer{
		{Label: msg.TODO("Agree and send"), Do: func() {
			ui.Change(s.options, func(o *storage.Options) { o.Leaderboard = options.Server })
			s.submit()
		}},
		{Label: msg.TODO("Do not send")},
	}})
}

func (s *submission) submit() {
	s.sender.Submit(s.game, ui.PlayerName(s.options.Options().Name).String())
	s.update()
}

func (s *submission) explainQueue(setback error) {
	text := "It is sent as soon as the server answers, in this run or a later one."
	if setback != nil {
		text = explain.Error(setback).String() + " " + text
	}
	s.host.Ask(ui.Question{Title: msg.TODO("The score is queued"), Text: msg.TODO(text), Answers: []ui.Answer{
		{Label: msg.TODO("Try now"), Do: s.sender.Retry},
		{Label: msg.TODO("Change server"), Do: func() { setupform.AskServer(s.host, s.options, s.askConsent) }},
		{Label: msg.TODO("OK")},
	}})
}
