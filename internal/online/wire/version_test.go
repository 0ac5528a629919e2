package wire

import (
	"context"
	"errors"
	"net/url"
	"testing"
	"testing/synctest"
	"time"
)

func TestBothSidesAgreeOnWhatTheyKnow(t *testing.T) {
	server := Versions{Protocol: 3, Rules: 2}
	for query, want := range map[string]Versions{
		"":                          FirstVersions,
		"protocol=2&rules=1":        {2, 1},
		"protocol=9&rules=9&more=1": server,
		"protocol=1&rules=2":        FirstVersions,
		"protocol=x&rules=2":        FirstVersions,
		"protocol=2&rules=-4":       {2, 1},
		Versions{2, 5}.query()[1:]:  {2, 2},
	} {
		values, err := url.ParseQuery(query)
		if got := server.Common(Announced(values)); err != nil || got != want {
			t.Errorf("%q gave %v, %v; want %v", query, got, err, want)
		}
	}
}

func TestARefusalIsWordedByTheFinestCodeThatIsKnown(t *testing.T) {
	for want, refusal := range map[string]*Refusal{
		"Every seat is taken.":                           {Cause: NoSeat, Text: "x"},
		"That room is full.":                             {Reason: RoomFull, Cause: 200, Text: "x"},
		"The server's words.":                            {Reason: 200, Text: "The server's\x1b words."},
		"Bo needs a newer Snake to play those rules.":    Refuse(OthersNeedUpdate, "Bo"),
		"Bo, Cy need a newer Snake to play those rules.": Refuse(OthersNeedUpdate, "Bo", "Cy"),
	} {
		if got := refusal.Explain().String(); got != want {
			t.Errorf("%+v says %q, want %q", refusal, got, want)
		}
	}
}

func TestEveryRefusalCanBeWrittenInTheFirstProtocol(t *testing.T) {
	for cause := NoCause + 1; cause <= OthersNeedUpdate; cause++ {
		refusal := Refuse(cause, "Bo").For(FirstVersions)
		if refusal.kind() != kindRefusal || refusal.Text == "" {
			t.Errorf("cause %d is %+v", cause, refusal)
		}
	}
}

type closeCounter struct{ closes int }

func (c *closeCounter) Close() { c.closes++ }

func TestAConnectionThatArrivesTooLateIsClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		late, began := new(closeCounter), time.Now()
		_, err := dialUntil(ctx, func() (*closeCounter, error) {
			time.Sleep(time.Minute)
			return late, nil
		})
		if !errors.Is(err, context.DeadlineExceeded) || time.Since(began) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
		time.Sleep(time.Minute)
		if synctest.Wait(); late.closes != 1 {
			t.Errorf("it was closed %d times", late.closes)
		}
	})
}
