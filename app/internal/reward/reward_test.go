package reward

import (
	"testing"

	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/paint"
)

func TestWhatWasFreeStaysFreeAndEveryNewLookCanBeEarned(t *testing.T) {
	var looks []Look
	for _, head := range paint.Heads()[5:] {
		looks = append(looks, Look{Head: head})
	}
	for _, body := range paint.Bodies()[5:] {
		looks = append(looks, Look{Body: body})
	}
	for _, color := range paint.Colors()[12:] {
		looks = append(looks, Look{Color: color})
	}
	if len(all) != len(looks) {
		t.Errorf("%d rewards for %d new looks", len(all), len(looks))
	}
	for _, look := range looks {
		if r, ok := For(look); !ok || r.Earned(nil) || r.Task().IsEmpty() {
			t.Errorf("%v is free, or has no task", look)
		}
	}
}

func TestANoticeStaysShort(t *testing.T) {
	for _, c := range []struct {
		before, now achievement.Progress
		want        string
	}{
		{nil, achievement.Progress{"apples": 9}, ""},
		{achievement.Progress{"apples": 10}, achievement.Progress{"apples": 50}, ""},
		{nil, achievement.Progress{"corners": 4}, "Achievement: Four corners"},
		{nil, achievement.OfJourney(12, 30), "New in Looks: Cat, Ice"},
		{nil, achievement.Progress{"apples": 10, "filled": 1, "streak": 9}, "3 achievements earned · 3 new looks"},
	} {
		if got := Notice(c.before, c.now).String(); got != c.want {
			t.Errorf("from %v to %v: %q, want %q", c.before, c.now, got, c.want)
		}
	}
}
