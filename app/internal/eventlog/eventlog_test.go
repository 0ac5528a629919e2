package eventlog

import (
	"regexp"
	"strings"
	"testing"
)

func TestALineHasOneFieldCalledLevel(t *testing.T) {
	var out strings.Builder
	log := New(&out)
	log.Info("start", "tick", 0)
	log.Info("start", "level", 7)
	got := regexp.MustCompile(`"time":"[^"]*",`).ReplaceAllString(out.String(), "")
	if want := `{"level":"INFO","msg":"start","tick":0}` + "\n" + `{"msg":"start","level":7}` + "\n"; got != want {
		t.Errorf("the log is\n%swant\n%s", got, want)
	}
}
