package store

import "math"

// SQL finds a rank only by counting every entry above it. So a category's
// entries are counted in blocks, and a rank among a million is a sum over a
// thousand blocks plus a count within one.

// blockSize is the number of entries at which a block splits in two.
const blockSize = 2048

// place orders a category: by score, and then by order of arrival.
type place int64

const topPlace place = math.MinInt64

func placeOf(score int, arrival int64) place { return place(-int64(score)<<32 + arrival) }

type block struct {
	first   place
	entries int
}

// blocks is all of a category's blocks, best first.
type blocks []block

func (t tx) blocks(category string) (blocks, error) {
	return collect(t, func(b *block) []any { return []any{&b.first, &b.entries} },
		`SELECT first_place, entries FROM blocks WHERE category = $1 AND entries > 0 ORDER BY first_place`, category)
}

func (all blocks) total() (entries int) {
	for _, b := range all {
		entries += b.entries
	}
	return entries
}

// seek turns an offset below the total into a place and a short offset from there.
func (all blocks) seek(offset int) (place, int) {
	n := 0
	for ; offset >= all[n].entries; n++ {
		offset -= all[n].entries
	}
	return all[n].first, offset
}

// rank counts from 1. There must be an entry at p.
func (t tx) rank(category string, all blocks, p place) (int, error) {
	n := 0
	for n+1 < len(all) && all[n+1].first <= p {
		n++
	}
	var within int
	err := t.row(`SELECT count(*) FROM entries WHERE category = $1 AND place BETWEEN $2 AND $3`, category, all[n].first, p).Scan(&within)
	return all[:n].total() + within, err
}

// count notes that an entry at p has come (+1) or gone (-1), and returns its block.
func (t tx) count(category string, p place, change int) (b block, err error) {
	if err := t.exec(`UPDATE categories SET players = players + $2 WHERE category = $1`, category, change); err != nil {
		return b, err
	}
	err = t.row(`
		UPDATE blocks SET entries = entries + $3
		WHERE category = $1 AND first_place = (SELECT max(first_place) FROM blocks WHERE category = $1 AND first_place <= $2)
		RETURNING first_place, entries`, category, p, change).Scan(&b.first, &b.entries)
	return b, err
}

func (t tx) split(category string, b block) error {
	kept := b.entries / 2
	err := t.exec(`
		INSERT INTO blocks (category, first_place, entries)
		SELECT category, place, $4 FROM entries WHERE category = $1 AND place >= $2 ORDER BY place LIMIT 1 OFFSET $3`,
		category, b.first, kept, b.entries-kept)
	if err != nil {
		return err
	}
	return t.exec(`UPDATE blocks SET entries = $3 WHERE category = $1 AND first_place = $2`, category, b.first, kept)
}
