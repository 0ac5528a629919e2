// Package importpreview is the screen that shows what an export would add,
// asks about anything more, and imports it.
package importpreview

import (
	"context"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Store is what the screen needs of a player's data.
type Store interface {
	ApplyImport(context.Context, *storage.Preview, storage.ImportChoices, func(share float64)) (storage.Arrivals, error)
}

type screen struct {
	*ui.Page
	host    ui.Host
	store   Store
	preview *storage.Preview
	choices storage.ImportChoices
}

// New returns the screen for one file. Its choices begin at those that only add.
func New(host ui.Host, store Store, to route.Import) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.ImportTitle()), host: host, store: store, preview: to.Preview}
	questions := s.questions()
	content := append([]fyne.CanvasObject{s.summary(to.File, len(questions) > 0)}, questions...)
	if len(questions) == 0 && s.preview.New == (storage.Arrivals{}) {
		s.Menu.Set(append(content, kit.NewButton(msg.CommonOk(), host.Back).Primary())...)
		return s
	}
	s.Menu.SetWithFooter(content, kit.Row(
		kit.NewButton(msg.ImportConfirm(), s.apply).Primary(),
		kit.NewButton(msg.CommonCancel(), host.Back)))
	return s
}

func (s *screen) summary(file string, asks bool) fyne.CanvasObject {
	lines := []fyne.CanvasObject{ui.Note(msg.Verbatim(file))}
	switch news := arrivalLines(s.preview.New); {
	case !news.IsEmpty():
		lines = append(lines, kit.NewParagraph(kit.Figure, msg.ImportAdds()), kit.NewParagraph(kit.Body, news))
	case asks || s.preview.New.SaveFinished:
		lines = append(lines, kit.NewParagraph(kit.Body, msg.ImportNoNewGames()))
	default:
		lines = append(lines, kit.NewParagraph(kit.Body, msg.ImportAllHere()))
	}
	if notes := msg.Sentences(arrivalNotes(s.preview.New), unrelatedNote(s.preview.Unrelated)); !notes.IsEmpty() {
		lines = append(lines, kit.Tall(6), ui.Note(notes))
	}
	return kit.NewPanel(kit.Lines(lines...))
}

func (s *screen) questions() (content []fyne.CanvasObject) {
	ask := func(count int, label msg.Text, note func(int) msg.Text, answer *bool) {
		if count > 0 {
			content = append(content, kit.NewSwitch(label, func() bool { return *answer }, func(on bool) { *answer = on }), ui.Note(note(count)))
		}
	}
	if s.preview.OptionsDiffer {
		content = s.optionsQuestion()
	}
	ask(s.preview.RestorableScores, msg.ImportRestoreScores(), msg.ImportRestoreScoresNote, &s.choices.RestoreScores)
	ask(s.preview.RestorableMaps, msg.ImportRestoreMaps(), msg.ImportRestoreMapsNote, &s.choices.RestoreMaps)
	ask(s.preview.EditedMaps, msg.ImportReplaceMaps(), msg.ImportReplaceMapsNote, &s.choices.ReplaceMaps)
	return content
}

func (s *screen) optionsQuestion() []fyne.CanvasObject {
	_, meaning := describeOptions(s.choices.Options)
	note := ui.Note(meaning)
	choice := kit.NewOptions(msg.ImportOptions(),
		[]storage.OptionsChoice{storage.CombineOptions, storage.TakeFileOptions, storage.KeepOwnOptions},
		func(choice storage.OptionsChoice) msg.Text {
			name, _ := describeOptions(choice)
			return name
		},
		func() storage.OptionsChoice { return s.choices.Options },
		func(choice storage.OptionsChoice) {
			s.choices.Options = choice
			_, meaning := describeOptions(choice)
			note.Set(meaning)
			s.Menu.Refresh()
		})
	return []fyne.CanvasObject{choice, note}
}

// apply leaves the screen first, so that the import cannot be begun twice.
func (s *screen) apply() {
	s.host.Dismiss(s)
	s.host.Work(ui.Work{Title: msg.ImportWorking(), ReportsCancel: true, Run: func(ctx context.Context, report func(float64)) func() {
		arrived, err := s.store.ApplyImport(ctx, s.preview, s.choices, report)
		return func() {
			title, text := outcome(arrived, err)
			s.host.Log.Info("notice", "text", msg.Lines(title, text).String())
			s.host.Tell(title, text)
		}
	}})
}
