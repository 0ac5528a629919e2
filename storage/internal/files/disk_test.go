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

func TestOnlyOldDraftsAreSwept(t *testing.T) {
	root := t.TempDir()
	crashed, long := OnDisk(root), time.Now().Add(-2*draftLife)
	err := errors.Join(
		crashed.Write("drafts/old", nil), crashed.Write("drafts/young", nil),
		os.Chtimes(crashed.Path("drafts/old"), long, long), OnDisk(root).Write("file", nil))
	if listed, _ := crashed.List(draftFolder); err != nil || !slices.Equal(listed, []Info{{Name: "drafts/young"}}) {
		t.Errorf("left %v, %v", listed, err)
	}
}
