// Package app is the game's window: its screens, their wiring and its life cycle.
package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"
	"github.com/jeandeaual/go-locale"

	"github.com/snake/snake/app/internal/desktop"
	"github.com/snake/snake/app/internal/eventlog"
	"github.com/snake/snake/app/internal/gamepad/system"
	"github.com/snake/snake/app/internal/launch"
	"github.com/snake/snake/app/internal/shell"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/webapp/builtin"
	"github.com/snake/snake/internal/terminal"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// The exit statuses, which scripts rely on.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// Run plays the game until its window closes, and returns the exit status.
// args are the command line's, and manifest and icon are the contents of
// FyneApp.toml and Icon.png.
func Run(args []string, manifest, icon []byte) int {
	attachConsole()
	return report(launch.Execute(web.Arguments(args), os.Stdout, func(request launch.Request) error { return play(request, manifest, icon) }))
}

// report prints an error, if there is one, and returns the exit status.
func report(err error) int {
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(os.Stderr, "snake:", terminal.Lines(err.Error()))
	if errors.As(err, new(launch.UsageError)) {
		return exitUsage
	}
	return exitFailure
}

func play(request launch.Request, manifest, icon []byte) (err error) {
	metadata, err := readMetadata(manifest, icon)
	if err != nil {
		return err
	}
	log, logFile, err := openLog(request.Log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, logFile.Close()) }()

	request.Server = cmp.Or(request.Server, web.DefaultServer())
	place := storage.Locate(metadata.ID)
	prepareLinuxDesktop()
	fyneapp.SetMetadata(metadata)
	speaker := sounds.NewPlayer()
	defer speaker.Close()
	return shell.Run(shell.Config{
		App: fyneapp.NewWithID(place.AppID()), Place: place, Speaker: speaker, Log: log, Seeds: seeds(),
		Nearby: nearbyNetwork(request), BrowserGame: builtin.Files(),
		Desktop:  shell.Desktop{FileDialog: desktop.FileDialog(), ScreenRoom: desktop.ScreenRoom, OpenedFiles: desktop.OpenedFiles()},
		Language: systemLanguage(), ScreenReaders: screenReaders,
		Gamepads: system.Pads(), Request: request, CheckDisplay: checkDisplay, Abort: func(err error) { os.Exit(report(err)) },
	})
}

func systemLanguage() msg.Language {
	locales, _ := locale.GetLocales() // with none, it is English
	return msg.Match(strings.Join(locales, ","))
}

func readMetadata(manifest, icon []byte) (fyne.AppMetadata, error) {
	var file struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if err := toml.Unmarshal(manifest, &file); err != nil {
		return fyne.AppMetadata{}, fmt.Errorf("FyneApp.toml: %w", err)
	}
	return fyne.AppMetadata{
		ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version, Build: file.Details.Build,
		Icon: fyne.NewStaticResource("Icon.png", icon), Migrations: file.Migrations,
	}, nil
}

// openLog appends, so that a relaunch does not wipe out the report of a fault.
func openLog(path string) (*slog.Logger, io.Closer, error) {
	switch path {
	case "":
		return slog.New(slog.DiscardHandler), io.NopCloser(nil), nil
	case "-":
		return eventlog.New(os.Stdout), io.NopCloser(nil), nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot write the log: %w", err)
	}
	return eventlog.New(file), file, nil
}
