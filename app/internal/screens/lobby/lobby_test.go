package lobby_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/wire"
)

func openRoom(g apptest.Guest) (link string) {
	g.Tap("Multiplayer", "Private room")
	g.Await("Copy link")
	g.Tap("Copy link")
	return g.App.Clipboard().Content()
}

func TestALostConnectionIsExplainedAndMended(t *testing.T) {
	apptest.RunOnline(t, 20*time.Millisecond, func(g apptest.Guest) {
		g.StartMatch("Bo")
		g.Line.Cut()
		g.Await("A rival steers until you are back")
		g.Line.Mend()
		g.Until("the room again", func() bool { return !g.Sees("Reconnecting") })
		g.Until("a step", func() bool { return len(g.Logged("step")) > 0 })

		g.Line.Cut()
		g.Await("The connection to the server was lost.")
		apptest.Want(g.Player, "the screen", g.Last("screen").Name, "lobby")
		g.Line.Mend()
		g.Keys("Return")
		g.Await("Copy link")
	})
}

func TestTryingAgainWhileOfflineDoesNotForgetTheRoom(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Friend("Bo", openRoom(g))
		g.Line.Cut()
		g.Await("The connection to the server was lost.")
		g.Keys("Return")
		g.Await("No Snake server answered")
		g.Line.Mend()
		g.Keys("Return")
		g.Await("Copy link")
		g.MustSee("Bo")
	})
}

func TestQuickPressesOnRivalsAddUpUnderAStillControl(t *testing.T) {
	apptest.RunOnline(t, 300*time.Millisecond, func(g apptest.Guest) {
		g.Resize(320, 800)
		g.Tap("Multiplayer", "Private room")
		g.Await("add a rival")
		place := func() kit.Box { return kittest.Find[*kit.Choice](g.Root())[0].Box }
		was := place()
		g.Keys("Down", "Down", "Down", "Right", "Right", "Right")
		g.Await("Cobra")
		apptest.Want(g.Player, "the control's place", place(), was)
	})
}

func TestAFullLobbyFitsEveryWindowAndRests(t *testing.T) {
	apptest.RunOnline(t, 0, func(g apptest.Guest) {
		g.Tap("Multiplayer")
		g.Tap("Quick match")
		g.Await("Copy link")
		g.Tap("Copy link")
		for range wire.MaxRivals {
			g.Friend("Friend", g.App.Clipboard().Content())
		}
		g.App.Pass(5 * time.Second)
		for _, size := range apptest.WindowSizes {
			g.Resize(size.Width, size.Height)
			g.CheckFit("lobby")
			g.Screenshot(fmt.Sprint("lobby-", size.Width))
		}
		apptest.Want(g.Player, "animating", g.App.Animating(), false)
	})
}

// otherVersion makes the game's hello give another version.
type otherVersion struct {
	http.RoundTripper
	version byte
}

func (o otherVersion) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := o.RoundTripper.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	if socket, ok := response.Body.(io.ReadWriteCloser); ok {
		response.Body = &helloChanger{socket, o.version ^ wire.FirstProtocol}
	}
	return response, nil
}

type helloChanger struct {
	io.ReadWriteCloser
	flip byte
}

func (h *helloChanger) Write(frame []byte) (int, error) {
	// A short frame has a header, a mask and the kind before it. Flipped bits survive the mask.
	const versionAt = 2 + 4 + 1
	if h.flip != 0 {
		frame = slices.Clone(frame)
		frame[versionAt] ^= h.flip
		h.flip = 0
	}
	return h.ReadWriteCloser.Write(frame)
}

func TestTheLobbySaysWhichSideToUpdate(t *testing.T) {
	for version, advice := range map[byte]string{wire.FirstProtocol - 1: "Update the game.", wire.NewestProtocol + 1: "Ask its host to update it."} {
		apptest.RunOnline(t, 0, func(g apptest.Guest) {
			onlinetest.UseByDefault(g.T, &http.Client{Transport: otherVersion{g.Line.HTTP.Transport, version}})
			g.Tap("Multiplayer", "Quick match")
			g.Await(advice)
			g.MustSee("Could not get in")
		})
	}
}
