package ownmaps

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// inMemory returns maps whose writer runs no job.
func inMemory() *Maps {
	w := writer.Start(nil)
	_ = w.Close() // it has no job that could fail
	s := New(&document.Folder{Writer: w}, nil)
	s.setLoaded()
	return s
}

func ids(s *Maps) []uuid.UUID { return slices.SortedFunc(maps.Keys(s.All()), document.CompareIDs) }

func names(s *Maps) (names []string) {
	for _, m := range s.All() {
		names = append(names, m.Board.Name)
	}
	slices.Sort(names)
	return names
}

func merge(from, to *Maps) {
	for _, id := range ids(from) {
		to.Import(id, from.All()[id], Choices{Replace: true})
	}
}

func TestMergingLosesNoLatestEditAndSettles(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		sides := [2]*Maps{inMemory(), inMemory()}
		// latest holds the names that no edit or deletion has replaced.
		latest := map[string]bool{}
		for step := range rapid.IntRange(1, 20).Draw(t, "steps") {
			side, action := rapid.IntRange(0, 1).Draw(t, "side"), rapid.IntRange(0, 3).Draw(t, "action")
			s, target := sides[side], uuid.UUID{byte(step + 1)}
			if action == 0 {
				merge(sides[1-side], s)
				continue
			}
			if action > 1 && len(s.All()) > 0 {
				target = rapid.SampledFrom(ids(s)).Draw(t, "map")
			}
			if delete(latest, s.All()[target].Board.Name); action == 2 {
				s.Delete(target)
				continue
			}
			board := engine.OpenMap(engine.Size{Width: 8, Height: 8})
			board.Name = fmt.Sprint(step)
			if latest[board.Name] = true; s.Put(target, board) != nil {
				t.Fatal("an open board is refused")
			}
		}
		merge(sides[0], sides[1])
		merge(sides[1], sides[0])
		for n, s := range sides {
			got := names(s)
			for name := range latest {
				if !slices.Contains(got, name) {
					t.Fatalf("%v lacks %s", got, name)
				}
			}
			if merge(sides[1-n], s); !slices.Equal(names(s), got) {
				t.Fatalf("one more merge turns %v into %v", got, names(s))
			}
		}
	})
}

func FuzzStoredMap(f *testing.F) {
	file := func(text string) []byte { return Map{text: text}.after(uuid.UUID{1}, Map{}).Encode() }
	f.Add("snakemap 1\n........\n........\n........\n........\n....^...\n........\n........\n........\n")
	f.Add(string(file("")))
	f.Fuzz(func(t *testing.T, text string) {
		for _, data := range [][]byte{[]byte(text), file(text)} {
			if m, err := Decode(data); err == nil {
				if again, err := Decode(m.Encode()); err != nil || !reflect.DeepEqual(again, m) {
					t.Errorf("written again, %+v becomes %+v, %v", m, again, err)
				}
			}
		}
	})
}
