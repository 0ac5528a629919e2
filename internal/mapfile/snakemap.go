package mapfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

const (
	signature = "snakemap"
	// A map is written in the lowest version that holds it, so that every release
	// can read it. Only a level needs the second.
	firstVersion, levelVersion, newestVersion = 1, 2, 2

	orderKey = "order"

	floorSymbol       = '.'
	wallSymbol        = '#'
	firstTierSymbol   = '1'
	firstPortalSymbol = 'A'
	// startSymbols follows the order of [engine.Directions].
	startSymbols = "^>v<"
)

func (l line) isSignature() bool {
	return len(l.text) >= len(signature) && strings.EqualFold(l.text[:len(signature)], signature)
}

func (r *reader) readFinished(lines []line) error {
	loose, err := r.readSnakemap(lines)
	if err != nil || len(loose) == 0 {
		return err
	}
	if loose[0].symbol == 'V' {
		return loose[0].at.refuse(msg.MapfileLonePortalV())
	}
	return loose[0].at.refuse(msg.MapfileLonePortal(letter(loose[0].symbol)))
}

// readSnakemap reads our own format, and returns the portal ends that have no partner.
func (r *reader) readSnakemap(lines []line) (loose []mark, err error) {
	end := lines[len(lines)-1]
	lines = trimBlank(slices.DeleteFunc(lines, func(l line) bool { return strings.HasPrefix(l.text, ";") }))
	if len(lines) == 0 {
		return nil, end.at(0).refuseAs(ErrNotMap, msg.MapfileOnlyComments())
	}
	version, err := readVersion(lines[0])
	if err != nil {
		return nil, err
	}
	if version == levelVersion {
		r.m.Level, r.marksAt = newLevel(), map[engine.Cell]place{}
	}
	known, rows, err := r.splitSettings(lines[1:])
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, end.at(end.width()).refuse(msg.MapfileNoGrid())
	}
	if loose, err = r.readGrid(rows); err != nil {
		return nil, err
	}
	r.m.Name = known[nameKey].value
	if r.m.Level != nil {
		if err := r.readLevel(known, lines[0]); err != nil {
			return nil, err
		}
	}
	return loose, reorder(r.m.Starts, known[orderKey], msg.MapfileOrderLength)
}

func readVersion(first line) (int, error) {
	example := msg.Verbatim(signature + " " + strconv.Itoa(firstVersion))
	if !first.isSignature() {
		return 0, first.at(0).refuseAs(ErrNotMap, msg.MapfileNoSignature(example))
	}
	version, err := strconv.Atoi(strings.TrimSpace(first.text[len(signature):]))
	switch {
	case version > newestVersion:
		return 0, first.at(0).refuseAs(ErrNewer, msg.MapfileNewer(msg.Number(version), msg.Number(newestVersion)))
	case err != nil || version < firstVersion:
		return 0, first.at(len(signature)).refuse(msg.MapfileNoVersion(example))
	}
	return version, nil
}

// splitSettings takes the settings from before and after the grid.
func (r *reader) splitSettings(lines []line) (known settings, rows []line, err error) {
	known = settings{}
	for _, l := range lines {
		switch s, ok := l.setting(); {
		case !ok || !isWord(s.key):
			rows = append(rows, l)
		case r.m.Level != nil && !slices.Contains(levelKeyNames(), s.key):
			// A level that lost a setting to a slip of the hand would be another level.
			return nil, nil, s.keyAt.refuse(msg.MapfileUnknownKey(quotedKey(s.key), msg.Verbatim(strings.Join(levelKeyNames(), ", "))))
		case r.m.Level == nil && s.key != nameKey && s.key != orderKey:
			r.warnOfLine(s.keyAt, func(column, line msg.Text) msg.Text { return msg.MapfileIgnoredKey(column, quotedKey(s.key), line) })
		default:
			if err := known.add(s); err != nil {
				return nil, nil, err
			}
		}
	}
	return known, trimBlank(rows), nil
}

// isWord tells a key from the start of a row with a stray "=" in it.
func isWord(text string) bool { return text != "" && !strings.ContainsAny(text, ".#") }

func (r *reader) readGrid(rows []line) (loose []mark, err error) {
	if err := checkLimits(rows, 0); err != nil {
		return nil, err
	}
	var portals [MaxPortals][]mark
	for m := range marks(rows) {
		if pair := int(m.symbol - firstPortalSymbol); pair >= 0 && pair < MaxPortals {
			portals[pair] = append(portals[pair], m)
		} else if err := r.readMark(m); err != nil {
			return nil, err
		}
	}
	if r.m.Size, err = measure(rows); err != nil {
		return nil, err
	}
	for _, ends := range portals {
		switch len(ends) {
		case 0, 1:
			loose = append(loose, ends...)
		case 2:
			r.m.Portals = append(r.m.Portals, portalBetween(ends[0].cell, ends[1].cell))
		default:
			return nil, ends[2].at.refuse(msg.MapfileThirdPortal(letter(ends[2].symbol)))
		}
	}
	return loose, nil
}

func (r *reader) readMark(m mark) error {
	if r.m.Level != nil {
		if known, err := r.readLevelMark(m); known {
			return err
		}
	}
	tier, heading := int(m.symbol-firstTierSymbol), strings.IndexRune(startSymbols, m.symbol)
	switch {
	case m.symbol == floorSymbol:
	case m.symbol == wallSymbol:
		r.m.Walls = append(r.m.Walls, m.cell)
	case tier >= 0 && tier < engine.MaxTiers:
		for len(r.m.Tiers) <= tier {
			r.m.Tiers = append(r.m.Tiers, nil)
		}
		r.m.Tiers[tier] = append(r.m.Tiers[tier], m.cell)
	case heading >= 0:
		return r.addStart(m, engine.Directions()[heading])
	case r.m.Level != nil:
		return m.at.refuse(msg.MapfileUnknownLevelCell(quoted(m.symbol), msg.Number(engine.MaxTiers)))
	default:
		return m.at.refuse(msg.MapfileUnknownCell(quoted(m.symbol), msg.Number(engine.MaxTiers)))
	}
	return nil
}
