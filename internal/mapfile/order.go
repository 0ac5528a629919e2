package mapfile

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// reorder gives each thing, taken in reading order, its number from a setting.
func reorder[T any](things []T, order setting, wrongLength func(numbers, things msg.Text) msg.Text) error {
	numbers := strings.Fields(strings.ReplaceAll(order.value, ",", " "))
	if len(numbers) == 0 {
		return nil
	}
	if len(numbers) != len(things) {
		return order.valueAt.refuse(wrongLength(msg.Number(len(numbers)), msg.Number(len(things))))
	}
	read, seen := slices.Clone(things), make([]bool, len(things))
	for n, text := range numbers {
		number, err := strconv.Atoi(text)
		if err != nil || number < 1 || number > len(things) || seen[number-1] {
			return order.valueAt.refuse(msg.MapfileOrderNumbers(msg.Number(len(things))))
		}
		things[number-1], seen[number-1] = read[n], true
	}
	return nil
}

// writeOrder writes the setting for reorder, unless the cells are in reading order.
func writeOrder(w *bytes.Buffer, key string, size engine.Size, cells []engine.Cell) {
	read := slices.SortedFunc(slices.Values(cells), func(a, b engine.Cell) int { return size.Index(a) - size.Index(b) })
	if slices.Equal(read, cells) {
		return
	}
	fmt.Fprintf(w, "%s =", key)
	for _, c := range read {
		fmt.Fprintf(w, " %d", slices.Index(cells, c)+1)
	}
	fmt.Fprintln(w)
}
