package packaging_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/testenv"
)

func TestTheDesktopLeadsFromEachKindOfFileToTheGame(t *testing.T) {
	testenv.NeedPrograms(t, "update-mime-database", "update-desktop-database")
	share := t.TempDir()
	if err := os.CopyFS(share, fstest.MapFS{
		"mime/packages/snake.xml":    {Data: []byte(readFile(t, "linux/"+appID+".mime.xml"))},
		"applications/snake.desktop": {Data: []byte(readFile(t, "linux/"+appID+".desktop"))},
	}); err != nil {
		t.Fatal(err)
	}
	run(t, "update-mime-database", filepath.Join(share, "mime"))
	run(t, "update-desktop-database", filepath.Join(share, "applications"))
	globs, handlers := readFile(t, filepath.Join(share, "mime/globs")), readFile(t, filepath.Join(share, "applications/mimeinfo.cache"))
	windows := readFile(t, "windows/file-types.cmd")
	for _, extension := range []string{replay.Extension, mapfile.Extension, ".snakedata"} {
		mediaType := "application/x-snake-" + strings.TrimPrefix(extension, ".snake")
		if !strings.Contains(globs, mediaType+":*"+extension) || !strings.Contains(handlers, mediaType+"=snake.desktop") {
			t.Errorf("%s does not lead to the game:\n%s\n%s", extension, globs, handlers)
		}
		if !strings.Contains(windows, "% "+extension[1:]+" ") {
			t.Errorf("Windows is not told of %s", extension)
		}
	}
}
