package userfile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/snake/snake/internal/userfile"
)

func TestAFaultNamesTheFileOnceAndKeepsItsCause(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("level", []byte("text"), 0o600); err != nil {
		t.Fatal(err)
	}
	if data, err := userfile.Read("level", io.ReadAll); err != nil || string(data) != "text" {
		t.Errorf("read %q, %v", data, err)
	}
	refuse := func(io.Reader) (int, error) { return 0, io.ErrUnexpectedEOF }
	for path, cause := range map[string]error{"level": io.ErrUnexpectedEOF, "missing": fs.ErrNotExist} {
		_, err := userfile.Read(path, refuse)
		if !errors.Is(err, cause) || strings.LastIndex(err.Error(), path) != 0 {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
