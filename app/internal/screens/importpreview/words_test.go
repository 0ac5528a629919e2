package importpreview

import (
	"context"
	"syscall"
	"testing"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

func TestTheReportSaysWhatArrived(t *testing.T) {
	for _, c := range []struct {
		arrived storage.Arrivals
		err     error
		want    string
	}{
		{storage.Arrivals{Saves: 1, Options: true}, nil, "Imported\n1 saved game\nOptions from the file"},
		{storage.Arrivals{SaveFinished: true}, nil, "Imported\nYour saved game was finished on the other device. Its result takes its place."},
		{storage.Arrivals{Games: 2}, context.Canceled, "Import cancelled\nImport the file again for the rest. So far you have:\n2 new games"},
		{storage.Arrivals{}, syscall.ENOSPC, "The import stopped\nThe disk is full. Nothing has arrived."},
	} {
		if got := msg.Lines(outcome(c.arrived, c.err)).String(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
