package msg

import (
	"errors"
	"io"
	"testing"
)

func TestCountPicksThePluralForm(t *testing.T) {
	for count, want := range map[int]string{
		1:  "That is 1 character; the most is 0.",
		21: "That is 21 characters; the most is 0.",
	} {
		if got := CommonNameTooLong(count, Number(0)).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPlayersTextStaysText(t *testing.T) {
	const name = `{{.Number}} <b>&"%s`
	if got := CommonPlayer(Verbatim(name)); got.String() != "Player "+name || got.ID() != "common.player" {
		t.Errorf("got %q with the ID %q", got, got.ID())
	}
}

func TestJoiningSkipsEmptyTexts(t *testing.T) {
	if got := Join(Text{}, CommonOn(), Text{}, Number(2)).String(); got != "On · 2" {
		t.Errorf("got %q", got)
	}
}

func TestACauseIsKeptFromTheExplanation(t *testing.T) {
	err := Wrap(ErrorDiskFull(), io.ErrShortWrite)
	explainer, _ := errors.AsType[Explainer](err)
	if explainer.Explain() != ErrorDiskFull() || !errors.Is(err, io.ErrShortWrite) || err.Error() != "The disk is full. (short write)" {
		t.Errorf("got %q, explained as %q", err, explainer.Explain())
	}
}
