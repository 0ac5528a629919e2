package files

import (
	"os"
	"path/filepath"
	"testing"
)

func TestANameNeverBecomesAPath(t *testing.T) {
	for name, want := range map[string]string{
		"My map.snakemap":           "My-map.snakemap",
		"../../etc/passwd.snakemap": "etc-passwd.snakemap",
		`C:\Змейка?*.snakemap`:      "C-Змейка.snakemap",
		"...snakemap":               "snake.snakemap",
		"con.snakemap":              "con-snake.snakemap",
	} {
		if got := SafeName(name); got != want {
			t.Errorf("SafeName(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestWriteNeverOverwrites(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"a.gif", "a-2.gif", "a-3.gif"} {
		if path, err := Write(folder, "a.gif", []byte(name)); err != nil || path != filepath.Join(folder, name) {
			t.Fatalf("Write = %q, %v, want %s", path, err, name)
		}
	}
	if first, err := os.ReadFile(filepath.Join(folder, "a.gif")); err != nil || string(first) != "a.gif" {
		t.Errorf("the first file holds %q, %v", first, err)
	}
}
