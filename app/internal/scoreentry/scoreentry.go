// Package scoreentry puts a name on a finished game's score, and submits it to the leaderboard.
package scoreentry

import (
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// Store is what an entry needs of a player's data.
type Store interface {
	ui.Options
	Rename(id storage.GameID, name string)
	Sender() *submit.Sender
}

// Entry is a finished game's score.
type Entry struct {
	host    ui.Host
	store   Store
	game    storage.GameID
	changed func()
}

// New returns a game's entry, which calls changed when it has been named or submitted.
func New(host ui.Host, store Store, game storage.GameID, changed func()) Entry {
	return Entry{host, store, game, changed}
}

// Rename asks for the name to put on the score.
func (e Entry) Rename() { e.askName(func() {}) }

// askName names the score here and, if it has been submitted, on the leaderboard.
func (e Entry) askName(then func()) {
	setupform.PromptName(e.host, e.store, func(name string) {
		e.store.Rename(e.game, name)
		e.store.Sender().Rename(e.game, e.name())
		e.changed()
		then()
	})
}

func (e Entry) name() string { return ui.PlayerName(e.store.Options().Name).String() }

// Status says what became of the score. It is empty until that is submitted.
func (e Entry) Status() msg.Text {
	switch report, sent := e.store.Sender().Report(e.game); {
	case !sent:
		return msg.Text{}
	case report.Status == leaderboard.Queued:
		return msg.PlaySubmitQueued()
	case report.Status == leaderboard.Rejected:
		return msg.PlaySubmitRefused()
	case report.Receipt.Best:
		return msg.PlaySubmitRanked(msg.Number(report.Receipt.Entry.Rank))
	default:
		return msg.PlaySubmitStill(msg.Number(report.Receipt.Entry.Rank))
	}
}

// Submit sends the score. Once it has been sent, it shows more of what became of it.
func (e Entry) Submit() {
	switch report, sent := e.store.Sender().Report(e.game); {
	case !sent && e.store.Options().Name == "":
		e.askName(e.askConsent)
	case !sent:
		e.askConsent()
	case report.Status == leaderboard.Ranked:
		e.host.Open(route.Leaderboard{Category: report.Receipt.Category, Rank: report.Receipt.Entry.Rank})
	case report.Status == leaderboard.Rejected:
		e.host.Tell(msg.PlayRefusedTitle(), explain.Error(report.Err))
	default:
		e.explainQueue(report.Err)
	}
}

// askConsent asks once for each server.
func (e Entry) askConsent() {
	options := e.store.Options()
	if options.Leaderboard == options.Server {
		e.send()
		return
	}
	text := msg.PlayConsent(ui.PlayerName(options.Name), msg.Verbatim(setupform.ServerName(options.Server)))
	if e.store.Sender().Waiting() > 0 {
		text = msg.Sentences(text, msg.PlayConsentQueued())
	}
	e.host.Ask(ui.Question{Title: msg.PlayConsentTitle(), Text: text, Answers: []ui.Answer{
		{Label: msg.PlayDoNotSend()},
		{Label: msg.PlayAgree(), Do: func() {
			ui.Change(e.store, func(o *storage.Options) { o.Leaderboard = options.Server })
			e.send()
		}},
	}})
}

func (e Entry) send() {
	e.store.Sender().Submit(e.game, e.name())
	e.changed()
}

// explainQueue is given the reason why the last try failed, if there was one.
func (e Entry) explainQueue(failure error) {
	text := msg.PlayQueued()
	if failure != nil {
		text = msg.Sentences(explain.Error(failure), text)
	}
	e.host.Ask(ui.Question{Title: msg.PlayQueuedTitle(), Text: text, Answers: []ui.Answer{
		{Label: msg.PlayTryNow(), Do: e.store.Sender().Retry},
		{Label: msg.PlayChangeServer(), Do: func() { setupform.AskServer(e.host, e.store, e.askConsent) }},
		{Label: msg.CommonOk()},
	}})
}
