package journal

import (
	"bytes"
	"testing"

	"github.com/snake/snake/storage/internal/document"
)

func FuzzEntry(f *testing.F) {
	const id = `"00000000-0000-0000-0000-000000000001"`
	f.Add([]byte(`{"cleared":1}`))
	f.Add([]byte(`{"rename":{"id":` + id + `,"at":2,"name":"Bo"}}`))
	f.Add([]byte(`{"visibility":{"at":3,"shown":true,"games":[` + id + `]}}`))
	f.Add([]byte(`{"game":{"id":` + id + `,"at":4,"category":"classic/open/8x8/solid/2/1/2026-12-25","score":3,"cause":"wall"}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		e, err := Format.Decode(document.Wrap(1, data))
		if err != nil {
			return
		}
		if err := (History{e.FileName(): e}).summarize().Validate(); err != nil {
			t.Errorf("its summary: %v", err)
		}
		if again, err := Format.Decode(Format.Encode(e)); err != nil || !bytes.Equal(Format.Encode(again), Format.Encode(e)) {
			t.Errorf("written again, %+v becomes %+v, %v", e, again, err)
		}
	})
}
