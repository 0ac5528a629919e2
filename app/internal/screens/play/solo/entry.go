package solo

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// entry is a finished game's score, which can be named and sent to the leaderboard.
type entry struct {
	host    ui.Host
	store   Store
	game    storage.GameID
	changed func()
}

// buttons returns those of the two that can work.
func (e entry) buttons(facts cardFacts) (buttons []fyne.CanvasObject) {
	if facts.result.Rank > 0 {
		name, hint := kit.NewButton(ui.PlayerName(facts.name), func() { e.askName(func() {}) }).WithID("play.name"), msg.PlayRename()
		if facts.written {
			hint = msg.PlaySavedRename()
		}
		if facts.submit.IsEmpty() {
			name.WithDetail(hint)
		} else {
			name.WithNote(hint)
		}
		buttons = append(buttons, name)
	}
	if !facts.submit.IsEmpty() {
		buttons = append(buttons, kit.NewButton(facts.submit, e.chooseSubmit).WithID("play.submit"))
	}
	return buttons
}

// askName names the score here and, if it has been submitted, on the leaderboard.
func (e entry) askName(then func()) {
	setupform.PromptName(e.host, e.store, func(name string) {
		e.store.Rename(e.game, name)
		e.store.Sender().Rename(e.game, e.name())
		e.changed()
		then()
	})
}

func (e entry) name() string { return ui.PlayerName(e.store.Options().Name).String() }

func (e entry) submitLabel() msg.Text {
	switch report, sent := e.store.Sender().Report(e.game); {
	case !sent:
		return msg.PlaySubmit()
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

func (e entry) chooseSubmit() {
	switch report, sent := e.store.Sender().Report(e.game); {
	case !sent && e.store.Options().Name == "":
		e.askName(e.askConsent)
	case !sent:
		e.askConsent()
	case report.Status == leaderboard.Ranked:
		e.host.Open(route.Leaderboard{Category: report.Receipt.Category})
	case report.Status == leaderboard.Rejected:
		e.host.Tell(msg.PlayRefusedTitle(), explain.Error(report.Err))
	default:
		e.explainQueue(report.Err)
	}
}

// askConsent asks once for each server.
func (e entry) askConsent() {
	options := e.store.Options()
	if options.Leaderboard == options.Server {
		e.submit()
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
			e.submit()
		}},
	}})
}

func (e entry) submit() {
	e.store.Sender().Submit(e.game, e.name())
	e.changed()
}

// explainQueue is given the reason why the last try failed, if there was one.
func (e entry) explainQueue(failure error) {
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
