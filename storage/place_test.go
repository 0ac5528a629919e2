package storage

import (
	"encoding/json"
	"testing"
)

func TestPreferencesCutAtAnyLengthAreCaughtBeforeFyneSeesThem(t *testing.T) {
	whole := must(json.Marshal(anything{preferencesKey: fixtureDevice(t).String(""), "list": []int{1, 2}}))
	equal(t, "whole", checkPreferences(whole), nil)
	for length := range whole {
		if checkPreferences(whole[:length]) == nil {
			t.Errorf("%d of %d bytes pass", length, len(whole))
		}
	}
}

func FuzzCheckPreferences(f *testing.F) {
	f.Add([]byte(`{"snake":"","a":[1,2],"b":["c"],"d":[true,false],"e":[]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if checkPreferences(data) != nil {
			return
		}
		var values map[string]any
		check(json.Unmarshal(data, &values))
		equal(t, "null passes", values == nil, false)
		for _, value := range values {
			list, _ := value.([]any)
			equal(t, "a list that Fyne panics on passes", mixes[bool](list) || mixes[float64](list) || mixes[string](list), false)
		}
	})
}

// mixes reports whether a list starts with a T and goes on with something else.
func mixes[T any](list []any) bool {
	for n, item := range list {
		if _, is := item.(T); !is {
			return n > 0
		}
	}
	return false
}
