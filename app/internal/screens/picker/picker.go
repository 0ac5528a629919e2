// Package picker is the screen that browses for a file on a desktop. Fyne's
// own dialog cannot be worked by keyboard.
package picker

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// entriesPerPage keeps a huge folder from making the screen slow.
const entriesPerPage = 60

type screen struct {
	*ui.Page
	host   ui.Host
	pick   route.Pick
	folder string
	listed int
}

// New returns a picker that starts in a folder.
func New(host ui.Host, pick route.Pick, folder string) ui.Screen {
	return &screen{Page: ui.NewPage(host, pick.Title), host: host, pick: pick, folder: folder, listed: entriesPerPage}
}

func (s *screen) Update() {
	content := []fyne.CanvasObject{ui.Note(msg.Verbatim(s.folder))}
	files, folders, err := s.list()
	switch {
	case err != nil:
		content = append(content, kit.NewParagraph(kit.Body.In(kit.Danger), explain.Error(err)))
	case len(files) == 0:
		content = append(content, kit.NewParagraph(kit.Body, msg.PickerNoneHere(s.extensions())))
	}
	var entries []fyne.CanvasObject
	for _, name := range files {
		entries = append(entries, s.entry(name, msg.PickerFile()))
	}
	entries = append(entries, kit.Row(
		kit.NewButton(msg.PickerUp(), func() { s.choose(filepath.Dir(s.folder)) }),
		kit.NewButton(msg.PickerTypePath(), s.askPath)))
	for _, name := range folders {
		entries = append(entries, s.entry(name, msg.PickerFolder()))
	}
	content = append(content, entries[:min(len(entries), s.listed)]...)
	if len(entries) > s.listed {
		content = append(content, kit.NewButton(msg.PickerShowMore(), func() {
			s.listed += entriesPerPage
			s.Update()
		}))
	}
	s.Menu.Set(content...)
}

func (s *screen) extensions() msg.Text {
	var all []msg.Text
	for _, extension := range s.pick.Extensions {
		all = append(all, msg.Verbatim(extension))
	}
	return msg.List(all...)
}

func (s *screen) entry(name string, kind msg.Text) *kit.Button {
	return kit.NewButton(msg.Verbatim(name), func() { s.choose(filepath.Join(s.folder, name)) }).WithDetail(kind).WithID(kit.ControlID(kind.ID()))
}

func (s *screen) list() (files, folders []string, err error) {
	entries, err := os.ReadDir(s.folder)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir(), entry.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(s.folder, name)):
			folders = append(folders, name)
		case slices.Contains(s.pick.Extensions, strings.ToLower(filepath.Ext(name))):
			files = append(files, name)
		}
	}
	return files, folders, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (s *screen) choose(path string) {
	if !isFolder(path) {
		s.host.Back()
		s.pick.Picked(path)
		return
	}
	s.folder, s.listed = path, entriesPerPage
	s.Update()
	s.Menu.Focus(s.Menu.Items()[0])
}

func (s *screen) askPath() {
	s.host.Prompt(ui.Prompt{Title: msg.PickerPathTitle(), Text: s.folder + string(filepath.Separator), Accept: func(path string) error {
		if _, err := os.Stat(path); err != nil {
			return msg.Wrap(msg.PickerNoSuchPath(), err)
		}
		s.choose(filepath.Clean(path))
		return nil
	}})
}
