package storage

import (
	"maps"
	"reflect"
	"slices"

	"github.com/snake/snake/engine"
)

// mergeOptions takes each option from ours if it differs from base there, and
// otherwise from theirs.
func mergeOptions(base, ours, theirs Options) Options {
	merged := ours
	mergeFields(reflect.ValueOf(base), reflect.ValueOf(&merged).Elem(), reflect.ValueOf(theirs))
	merged.Solo.takeMap(base.Solo, ours.Solo, theirs.Solo)
	merged.Versus.takeMap(base.Versus.Choice, ours.Versus.Choice, theirs.Versus.Choice)
	merged.MetTwists = ours.MetTwists | theirs.MetTwists
	merged.Keys = mergeKeys(base.Keys, ours.Keys, theirs.Keys)
	return merged.normalized()
}

// mergeFields goes by reflection, so that no new option or rule can be forgotten.
func mergeFields(base, ours, theirs reflect.Value) {
	switch {
	case ours.Kind() == reflect.Struct && ours.Type() != reflect.TypeFor[engine.Size]():
		for n := range ours.NumField() {
			mergeFields(base.Field(n), ours.Field(n), theirs.Field(n))
		}
	case reflect.DeepEqual(base.Interface(), ours.Interface()):
		ours.Set(theirs)
	}
}

// takeMap merges Map and Own as one option, since together they name one map.
func (c *Choice) takeMap(base, ours, theirs Choice) {
	if ours.Map == base.Map && ours.Own == base.Own {
		ours = theirs
	}
	c.Map, c.Own = ours.Map, ours.Own
}

// mergeKeys goes binding by binding, unless that would give one key two actions.
func mergeKeys(base, ours, theirs map[ActionID]KeyID) map[ActionID]KeyID {
	merged := map[ActionID]KeyID{}
	maps.Copy(merged, theirs)
	for action := range base {
		if _, kept := ours[action]; !kept {
			delete(merged, action)
		}
	}
	for action, key := range ours {
		if key != base[action] {
			merged[action] = key
		}
	}
	if keys := slices.Sorted(maps.Values(merged)); len(slices.Compact(keys)) < len(merged) {
		return ours
	}
	return merged
}
