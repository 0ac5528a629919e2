package mapcatalog

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/google/uuid"
	"github.com/rivo/uniseg"

	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// CheckName returns text as a name for the map with the given ID, or says why
// it cannot be one. Names are unique, so that the player can tell maps apart.
func (c *Catalog) CheckName(text string, id storage.MapID) (string, error) {
	name := mapfile.CleanName(text)
	switch length := uniseg.GraphemeClusterCount(strings.TrimSpace(text)); {
	case name == "":
		return "", msg.Error(msg.MapsNameEmpty())
	case length > mapfile.MaxNameLength:
		return "", msg.Error(msg.CommonNameTooLong(length, msg.Number(mapfile.MaxNameLength)))
	case c.takenNames(id)[strings.ToLower(name)]:
		return "", msg.Error(msg.MapsNameTaken())
	}
	return name, nil
}

// FreeName returns name, with a number if some map has it already.
func (c *Catalog) FreeName(name string) string {
	taken, free := c.takenNames(uuid.Nil), name
	for n := 2; taken[strings.ToLower(free)]; n++ {
		free = withNumber(name, fmt.Sprintf(" (%d)", n))
	}
	return free
}

var nameNumber = regexp.MustCompile(` \(\d+\)$`)

// withNumber shortens a long name, since storing it would cut the number off.
func withNumber(name, number string) string {
	stem := []rune(nameNumber.ReplaceAllString(name, ""))
	return mapfile.CleanName(string(stem[:max(0, min(len(stem), mapfile.MaxNameLength-len(number)))]) + number)
}

// couldBeNamed reports whether [Catalog.FreeName] could have turned wanted into given.
func couldBeNamed(wanted, given string) bool {
	number := nameNumber.FindString(given)
	return given == wanted || number != "" && given == withNumber(wanted, number)
}

func (c *Catalog) takenNames(except storage.MapID) map[string]bool {
	taken := map[string]bool{}
	for _, name := range maps.Names() {
		taken[string(name)] = true
	}
	for _, own := range c.Own() {
		if own.ID != except {
			taken[strings.ToLower(own.Map.Name)] = true
		}
	}
	return taken
}
