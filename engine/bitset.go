package engine

import (
	"iter"
	"math/bits"
)

// bitset is a set of cells.
type bitset []uint64

func newBitset(cells int) bitset { return make(bitset, (cells+63)/64) }

func (b bitset) has(i index) bool { return b[i>>6]&(1<<(i&63)) != 0 }
func (b bitset) add(i index)      { b[i>>6] |= 1 << (i & 63) }
func (b bitset) remove(i index)   { b[i>>6] &^= 1 << (i & 63) }

// hasOutside reports whether any cell of b is not in other.
func (b bitset) hasOutside(other bitset) bool {
	for w, word := range b {
		if word&^other[w] != 0 {
			return true
		}
	}
	return false
}

// countWithout counts the cells of b that are not in other.
func (b bitset) countWithout(other bitset) int {
	count := 0
	for w, word := range b {
		count += bits.OnesCount64(word &^ other[w])
	}
	return count
}

// nthWithout returns the n-th cell of b, from 0, that is not in other.
func (b bitset) nthWithout(other bitset, n int) index {
	for w, word := range b {
		word &^= other[w]
		if count := bits.OnesCount64(word); n >= count {
			n -= count
			continue
		}
		for range n {
			word &= word - 1
		}
		return index(w*64 + bits.TrailingZeros64(word))
	}
	return nowhere
}

// all yields the cells of b in row order.
func (b bitset) all() iter.Seq[index] {
	return func(yield func(index) bool) {
		for w, word := range b {
			for ; word != 0; word &= word - 1 {
				if !yield(index(w*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
