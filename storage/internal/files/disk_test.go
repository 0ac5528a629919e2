//go:build !js

package files

import (
	"errors"
	"os"
	"slices"
	"testing"
	"time"
)

func TestOnDisk(t *testing.T) { testFS(t, OnDisk(t.TempDir())) }

func TestOnlyOldPartialFilesAreSwept(t *testing.T) {
	root := t.TempDir()
	crashed, long := OnDisk(root), time.Now().Add(-2*partialLife)
	err := errors.Join(
		crashed.Write("partial/old", nil), crashed.Write("partial/young", nil),
		os.Chtimes(crashed.Path("partial/old"), long, long), OnDisk(root).Write("file", nil))
	if listed, _ := crashed.List(partialFolder); err != nil || !slices.Equal(listed, []Info{{Name: "partial/young"}}) {
		t.Errorf("left %v, %v", listed, err)
	}
}
