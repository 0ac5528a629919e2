// Package packaging_test checks the files that describe Snake to each system,
// and its installation.
package packaging_test

import (
	"encoding/xml"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/snake/snake/internal/version"
)

const appID = "io.github.snake.snake"

type fyneApp struct {
	Details struct {
		ID, Name, Version string
		Build             int
	}
	CanOpen     struct{ MimeTypes string }
	LinuxAndBSD struct {
		GenericName, Comment string
		Categories, Keywords []string
	}
}

type appStream struct {
	ID         string `xml:"id"`
	Summary    string `xml:"summary"`
	Launchable string `xml:"launchable"`
	Releases   []struct {
		Version string `xml:"version,attr"`
	} `xml:"releases>release"`
}

type androidManifest struct {
	Package     string `xml:"package,attr"`
	VersionCode string `xml:"versionCode,attr"`
	VersionName string `xml:"versionName,attr"`
	Permissions []struct {
		Name string `xml:"name,attr"`
	} `xml:"uses-permission"`
	Application struct {
		AllowBackup string `xml:"allowBackup,attr"`
		Activity    struct {
			Orientation   string `xml:"screenOrientation,attr"`
			ConfigChanges string `xml:"configChanges,attr"`
		} `xml:"activity"`
	} `xml:"application"`
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func readXML[T appStream | androidManifest](t *testing.T, path string) (document T) {
	t.Helper()
	if err := xml.Unmarshal([]byte(readFile(t, path)), &document); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return document
}

func readDesktopEntry(t *testing.T, path string) map[string]string {
	t.Helper()
	entry := map[string]string{}
	for line := range strings.Lines(readFile(t, path)) {
		if key, value, ok := strings.Cut(strings.TrimSpace(line), "="); ok {
			entry[key] = value
		}
	}
	return entry
}

func TestDescriptionsAgree(t *testing.T) {
	var app fyneApp
	if _, err := toml.DecodeFile("../FyneApp.toml", &app); err != nil {
		t.Fatal(err)
	}
	android := readXML[androidManifest](t, "../AndroidManifest.xml")
	entry := readDesktopEntry(t, "linux/"+appID+".desktop")
	stream := readXML[appStream](t, "linux/"+appID+".metainfo.xml")
	if len(stream.Releases) == 0 {
		t.Fatal("the AppStream data lists no release")
	}

	for _, field := range []struct{ name, got, want string }{
		{"FyneApp.toml's version", app.Details.Version, version.Number},
		{"AppStream's first release", stream.Releases[0].Version, version.Number},
		{"Android's versionName", android.VersionName, version.Number},
		{"Android's versionCode", android.VersionCode, strconv.Itoa(app.Details.Build)},

		{"FyneApp.toml's ID", app.Details.ID, appID},
		{"AppStream's id", stream.ID, appID},
		{"AppStream's launchable", stream.Launchable, appID + ".desktop"},
		{"Android's package", android.Package, appID},
		{"the entry's Icon", entry["Icon"], appID},

		// Fyne writes the archive's desktop entry from FyneApp.toml.
		{"the entry's Name", entry["Name"], app.Details.Name},
		{"the entry's StartupWMClass", entry["StartupWMClass"], app.Details.Name},
		{"the entry's GenericName", entry["GenericName"], app.LinuxAndBSD.GenericName},
		{"the entry's Comment", entry["Comment"], app.LinuxAndBSD.Comment},
		{"the entry's Categories", entry["Categories"], strings.Join(app.LinuxAndBSD.Categories, ";") + ";"},
		{"the entry's Keywords", entry["Keywords"], strings.Join(app.LinuxAndBSD.Keywords, ";") + ";"},
		{"the entry's MimeType", entry["MimeType"], app.CanOpen.MimeTypes},
		{"AppStream's summary", stream.Summary, app.LinuxAndBSD.Comment},
	} {
		if field.got != field.want {
			t.Errorf("%s is %q, want %q", field.name, field.got, field.want)
		}
	}
}

func TestAndroidAsksOnlyForWhatTheGameUses(t *testing.T) {
	var asked []string
	for _, permission := range readXML[androidManifest](t, "../AndroidManifest.xml").Permissions {
		asked = append(asked, strings.TrimPrefix(permission.Name, "android.permission."))
	}
	if want := []string{"CHANGE_WIFI_MULTICAST_STATE", "INTERNET", "VIBRATE", "WAKE_LOCK"}; !slices.Equal(asked, want) {
		t.Errorf("the manifest asks for %v, want %v", asked, want)
	}
}

func TestAndroidMakesNoBackups(t *testing.T) {
	if got := readXML[androidManifest](t, "../AndroidManifest.xml").Application.AllowBackup; got != "false" {
		t.Errorf("allowBackup is %q, want false", got)
	}
}

func TestAndroidRotatesWithoutRestarting(t *testing.T) {
	activity := readXML[androidManifest](t, "../AndroidManifest.xml").Application.Activity
	if activity.Orientation != "user" {
		t.Errorf("screenOrientation is %q, want user", activity.Orientation)
	}
	for _, change := range []string{"orientation", "screenSize", "screenLayout"} {
		if !slices.Contains(strings.Split(activity.ConfigChanges, "|"), change) {
			t.Errorf("configChanges lacks %s", change)
		}
	}
}
