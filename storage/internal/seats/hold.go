//go:build !js

package seats

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// hold takes a lock that the system gives up if the program dies. It returns
// nil if another copy has the lock, or it cannot be made.
func hold(path string) (release func()) {
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil {
		return nil
	}
	lock := flock.New(path)
	if locked, _ := lock.TryLock(); !locked {
		return nil
	}
	return func() { _ = lock.Close() } // or else it goes with the program
}

// wasOwn is false, since nothing links a program to its last run.
func wasOwn(string) bool { return false }
