package transfer

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
)

// isMap reports whether a file is meant to be a map. It allows for the ".txt"
// that Notepad adds to a name.
func isMap(name string, data []byte) bool {
	return bytes.HasPrefix(data, []byte("snakemap ")) ||
		slices.Contains(mapfile.Extensions(), filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".txt")))
}

// importMap adds a map to the player's, and shows it.
func (t *Transfer) importMap(name string, read mapfile.Result) {
	id, err := t.Catalog.Import(read)
	if err != nil {
		t.refuse(name, err)
		return
	}
	for _, warning := range read.Warnings {
		t.Host.Log.Warn("map", "warning", warning.String())
	}
	own, _ := t.Catalog.Find(id)
	t.Host.Toast(msg.TransferMapAdded(msg.Verbatim(own.Map.Name)))
	t.Host.WhenFree(func() { t.Host.OpenAbove(route.Maps{}, route.MapCard{Own: id}) })
}
