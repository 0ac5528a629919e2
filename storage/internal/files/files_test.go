package files

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"testing"
)

// testFS holds an empty FS to the contract.
func testFS(t *testing.T, files FS) {
	t.Helper()
	content := make([]byte, 256)
	for n := range content {
		content[n] = byte(n)
	}
	if listed, err := files.List("a"); len(listed) > 0 || err != nil {
		t.Errorf("a missing folder lists %v, %v", listed, err)
	}
	if err := errors.Join(
		files.Write("a/1", []byte("old")), files.Write("a/1", content), files.Write("a/2", nil), files.Write("a/3", nil),
		files.Move("a/2", "ab/2"), files.Remove("a/3"), files.Remove("a/3"),
	); err != nil {
		t.Fatal(err)
	}
	if got, err := files.Read("a/1"); !bytes.Equal(got, content) {
		t.Errorf("read %q, %v", got, err)
	}
	if _, err := files.Read("ab/2"); err != nil {
		t.Errorf("the moved file: %v", err)
	}
	if _, err := files.Read("a/2"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the moved file's old name: %v", err)
	}
	if !files.HoldsAtLeast("a", 1) || files.HoldsAtLeast("a", 2) || files.HoldsAtLeast("none", 1) {
		t.Error("HoldsAtLeast miscounts")
	}
	if listed, err := files.List("a"); !slices.Equal(listed, []Info{{"a/1", len(content)}}) {
		t.Errorf("listed %v, %v", listed, err)
	}
}
