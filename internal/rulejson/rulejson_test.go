package rulejson_test

import (
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/rulejson"
)

type board struct {
	Size string `json:"size"`
}

const released = `{"mode":"arcade","edges":"wrap","speed":0,"apples":3,"size":"20x20"}`

func TestRulesAreWrittenAsTheReleaseWroteThem(t *testing.T) {
	data, err := rulejson.Marshal(engine.Rules{Mode: engine.Arcade, Edges: engine.Wrap, Apples: 3}, board{"20x20"})
	if err != nil || string(data) != released {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestOneBadRuleDoesNotCostTheOthers(t *testing.T) {
	var rest board
	rules, err := rulejson.Unmarshal([]byte(`{"mode":"tetris","edges":"wrap","speed":"fast","apples":5,"size":"9x9"}`), &rest)
	if want := (engine.Rules{Edges: engine.Wrap, Apples: 5}); err != nil || rules != want || rest.Size != "9x9" {
		t.Errorf("got %+v and %+v, %v", rules, rest, err)
	}
}

func FuzzUnmarshal(f *testing.F) {
	f.Add([]byte(released))
	f.Add([]byte(`{"mode":null,"speed":-1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var rest board
		rules, err := rulejson.Unmarshal(data, &rest)
		if err != nil {
			return
		}
		if data, err = rulejson.Marshal(rules, rest); err != nil {
			t.Fatal(err)
		}
		if again, err := rulejson.Unmarshal(data, &rest); err != nil || again != rules {
			t.Errorf("%+v was written and read again as %+v, %v", rules, again, err)
		}
	})
}
