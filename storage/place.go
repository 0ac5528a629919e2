package storage

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"time"

	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/files"
)

const (
	preferencesFile = "preferences.json"
	// Fyne reloads Preferences whenever a file beside them changes, so ours are a level down.
	dataFolder = "data"
)

// Place is where a player's data lives. Get one from [Locate] or [InFolder].
type Place struct {
	files files.FS
	appID string
	// damage is what was wrong with Fyne's file, and unmovable is set if it is still there.
	damage    error
	unmovable bool
}

// InFolder returns a place under dir, for tests and tools.
func InFolder(dir string) Place { return Place{files: files.OnDisk(filepath.Join(dir, dataFolder))} }

// Locate finds an app's data, and sets Fyne's preferences file aside if Fyne
// would crash on it or overwrite it. Call it before app.NewWithID, and give
// that [Place.AppID].
func Locate(appID string) Place {
	home, data := platformFiles(appID)
	place := Place{files: data, appID: appID}
	if place.damage = persistentDamage(home); place.damage != nil {
		err := home.Move(preferencesFile, path.Join(dataFolder, document.SetAsideName(preferencesFile)))
		place.unmovable = err != nil && !errors.Is(err, fs.ErrNotExist)
	}
	return place
}

// AppID returns the ID that was given to [Locate]. If a damaged preferences
// file could not be moved, it returns "", with which Fyne loads none.
func (p Place) AppID() string {
	if p.unmovable {
		return ""
	}
	return p.appID
}

// persistentDamage looks more than once, as another copy of the game may be
// halfway through rewriting the file.
func persistentDamage(home files.FS) error {
	const attempts, pause = 3, 20 * time.Millisecond
	for attempt := 1; ; attempt++ {
		data, err := home.Read(preferencesFile)
		if err == nil {
			err = checkPreferences(data)
		} else if !errors.Is(err, files.ErrUnfit) {
			return nil // Fyne cannot read it either
		}
		if err == nil || attempt == attempts {
			return err
		}
		time.Sleep(pause)
	}
}

func checkPreferences(data []byte) error {
	var values map[string]any
	if err := json.Unmarshal(data, &values); err != nil {
		return err
	}
	if values == nil {
		return errors.New("it holds null")
	}
	for key, value := range values {
		if _, isText := value.(string); key == preferencesKey && !isText {
			return fmt.Errorf("%q is not text", key)
		}
		list, _ := value.([]any)
		for _, item := range list {
			if reflect.TypeOf(item) != reflect.TypeOf(list[0]) {
				return fmt.Errorf("the list %q mixes types", key)
			}
		}
	}
	return nil
}
