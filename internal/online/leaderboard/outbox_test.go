package leaderboard

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
)

var lostGame = uuid.UUID{0xff}

// world is an outbox's queue, server and listener. A submission's name says
// how the server treats it.
type world struct {
	mu      sync.Mutex
	pending []Pending
	offline bool
	disk    error
	tries   int
	news    []string
}

func (w *world) locked(f func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	f()
}

func (w *world) Pending() (list []Pending) {
	w.locked(func() { list = w.pending })
	return list
}

func (w *world) SetPending(list []Pending) { w.locked(func() { w.pending = list }) }

func (w *world) LoadReplay(game uuid.UUID) (_ *replay.Replay, err error) {
	if game == lostGame {
		return nil, &fs.PathError{Err: fs.ErrNotExist}
	}
	if w.locked(func() { err = w.disk }); err != nil {
		return nil, err
	}
	return anyReplay()
}

func (w *world) serve(out http.ResponseWriter, r *http.Request) error {
	var s Submission
	var offline bool
	w.locked(func() { w.tries, offline = w.tries+1, w.offline })
	if err := json.NewDecoder(r.Body).Decode(&s); err != nil || offline {
		return errors.New("no route")
	}
	switch s.Name {
	case "copy":
		return answer(out, 409, `{"code":"duplicate","error":"Taken."}`)
	case "new":
		return answer(out, 422, `{"code":"server_outdated","error":"Update."}`)
	case "eager":
		out.Header().Set("Retry-After", "60")
		return answer(out, 429, `{"code":"rate_limited","error":"Wait."}`)
	case "slow":
		<-r.Context().Done()
		return r.Context().Err()
	}
	return answer(out, 200, `{"entry":{"rank":4}}`)
}

func (w *world) start(t *testing.T) *Outbox {
	t.Helper()
	o := NewOutbox(w, func(r Report) {
		text := map[Status]string{Queued: "queued", Ranked: fmt.Sprint("rank ", r.Receipt.Entry.Rank), Rejected: "rejected"}[r.Status]
		if e, ok := errors.AsType[*Error](r.Err); ok {
			text += " " + string(e.Code)
		}
		w.locked(func() { w.news = append(w.news, r.Name+" "+text) })
	})
	go o.Run(t.Context())
	return o
}

// expect lets time pass, and checks what has happened since it was last called.
func (w *world) expect(t *testing.T, after time.Duration, tries, waiting int, news string) {
	t.Helper()
	time.Sleep(after)
	synctest.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	if got := strings.Join(w.news, ", "); got != news || w.tries != tries || len(w.pending) != waiting {
		t.Errorf("%d tries, %d waiting, news %q; want %d, %d, %q", w.tries, len(w.pending), got, tries, waiting, news)
	}
	w.tries, w.news = 0, nil
}

func TestNothingIsSentUntilAServerIsChosen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := new(world)
		o := w.start(t)
		o.Add(Pending{uuid.UUID{1}, "typo"})
		o.Add(Pending{uuid.UUID{1}, "Ann"})
		w.expect(t, time.Hour, 0, 1, "typo queued, Ann queued")
		o.SetClient(network(w.serve).client(t))
		w.expect(t, 0, 1, 0, "Ann rank 4")
		o.Add(Pending{uuid.UUID{2}, "slow"})
		w.expect(t, 0, 1, 1, "slow queued")
		o.SetClient(nil)
		w.expect(t, time.Hour, 0, 1, "")
	})
}

func TestGamesFromAnEarlierRunWaitForTheNetwork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{offline: true, pending: []Pending{{uuid.UUID{1}, "Ann"}, {uuid.UUID{2}, "Bob"}}}
		o := w.start(t)
		synctest.Wait()
		o.SetClient(network(w.serve).client(t))
		const stuck = "Ann queued unreachable, Bob queued unreachable"
		w.expect(t, 0, 1, 2, stuck)
		w.expect(t, 3*time.Second, 1, 2, stuck)
		w.expect(t, 2*time.Second, 0, 2, "")
		w.locked(func() { w.offline = false })
		w.expect(t, time.Hour, 2, 0, "Ann rank 4, Bob rank 4")
	})
}

func TestOneBadGameHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{pending: []Pending{{uuid.UUID{1}, "new"}, {lostGame, "lost"}, {uuid.UUID{2}, "copy"}, {uuid.UUID{3}, "Ann"}}}
		o := w.start(t)
		synctest.Wait()
		o.SetClient(network(w.serve).client(t))
		w.expect(t, 0, 3, 1, "new queued server_outdated, lost rejected replay_lost, copy rejected duplicate, Ann rank 4")
	})
}

func TestRetryAfterIsHeeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{pending: []Pending{{uuid.UUID{1}, "eager"}}}
		o := w.start(t)
		synctest.Wait()
		o.SetClient(network(w.serve).client(t))
		w.expect(t, 59*time.Second, 1, 1, "eager queued rate_limited")
		w.expect(t, 3*time.Second, 1, 1, "eager queued rate_limited")
	})
}

func TestAReplayThatCannotBeReadYetStaysQueued(t *testing.T) {
	for _, fault := range []error{&fs.PathError{Err: fs.ErrPermission}, replay.ErrNewer} {
		synctest.Test(t, func(t *testing.T) {
			w := &world{disk: fault, pending: []Pending{{uuid.UUID{1}, "Ann"}}}
			o := w.start(t)
			synctest.Wait()
			o.SetClient(network(w.serve).client(t))
			w.expect(t, 0, 0, 1, "Ann queued unavailable")
			w.locked(func() { w.disk = nil })
			w.expect(t, time.Minute, 1, 0, "Ann rank 4")
		})
	}
}
