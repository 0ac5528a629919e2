//go:build !android

package desktop

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"github.com/godbus/dbus/v5"

	"github.com/snake/snake/app/internal/files"
)

// The desktop portal, through which GNOME, KDE and others show their own dialogs.
const (
	portalName  = "org.freedesktop.portal.Desktop"
	portalPath  = "/org/freedesktop/portal/desktop"
	fileChooser = "org.freedesktop.portal.FileChooser"
	request     = "org.freedesktop.portal.Request"
)

// filter and pattern are laid out as the portal wants them.
type (
	filter struct {
		Name     string
		Patterns []pattern
	}
	pattern struct {
		// Kind is 0 for a glob.
		Kind uint32
		Glob string
	}
)

// FileDialog returns that of the desktop portal.
func FileDialog() files.Dialog { return askPortal }

// askPortal has a connection to itself, since closing that closes the dialog.
func askPortal(ctx context.Context, choice files.Choice) (string, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return "", err
	}
	defer func() { _ = bus.Close() }()
	if err := bus.Auth(nil); err != nil {
		return "", err
	}
	signals := make(chan *dbus.Signal, 1)
	bus.Signal(signals)
	if err := errors.Join(bus.Hello(), bus.AddMatchSignal(dbus.WithMatchInterface(request))); err != nil {
		return "", err
	}
	method, options := fileChooser+".OpenFile", map[string]dbus.Variant{"filters": dbus.MakeVariant(filtersFor(choice))}
	if choice.SaveAs != "" {
		method, options["current_name"] = fileChooser+".SaveFile", dbus.MakeVariant(choice.SaveAs)
	}
	var handle dbus.ObjectPath
	if err := bus.Object(portalName, portalPath).CallWithContext(ctx, method, 0, "", choice.Title, options).Store(&handle); err != nil {
		return "", err
	}
	for signal := range signals {
		if signal.Path == handle {
			return chosenPath(signal)
		}
	}
	return "", dbus.ErrClosed
}

// filtersFor also offers every file, since mail and people change names.
func filtersFor(choice files.Choice) []filter {
	var ours filter
	for _, extension := range choice.Extensions {
		ours.Patterns = append(ours.Patterns, pattern{Glob: "*" + extension})
	}
	ours.Name = strings.Join(choice.Extensions, ", ")
	return []filter{ours, {"*", []pattern{{Glob: "*"}}}}
}

func chosenPath(response *dbus.Signal) (string, error) {
	var outcome uint32
	var results map[string]dbus.Variant
	// Desktops differ on which outcome a closed dialog has, but 0 is always a choice.
	if err := dbus.Store(response.Body, &outcome, &results); err != nil || outcome != 0 {
		return "", err
	}
	addresses, _ := results["uris"].Value().([]string)
	if len(addresses) == 0 {
		return "", errors.New("the portal named no file")
	}
	address, err := url.Parse(addresses[0])
	if err != nil {
		return "", err
	}
	return address.Path, nil
}
