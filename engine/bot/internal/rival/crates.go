package rival

// planPushes makes each crate food, to be entered only by a push that brings
// it nearer to a mark. One that no push helps may be pushed any way, until it
// breaks and comes back elsewhere.
func (v *view) planPushes() {
	v.countPushes()
	for _, crate := range v.crates {
		v.food = append(v.food, crate)
		if v.pushes[crate] == 0 {
			continue
		}
		v.shunned[crate] = everyHeading
		for i, to := range v.exits[crate] {
			if v.pushes[to] == v.pushes[crate]-1 && !v.blocked(v.exits[crate][opposite(i)]) {
				v.shunned[crate] &^= 1 << i
			}
		}
	}
}

// countPushes works backwards from the marks. It takes no account of snakes,
// which will have moved on.
func (v *view) countPushes() {
	clear(v.pushes)
	queue := v.marks
	for _, mark := range queue {
		v.pushes[mark] = 1
	}
	for n := 0; n < len(queue); n++ {
		for i, from := range v.exits[queue[n]] {
			if v.pushes[from] == 0 && !v.blocked(from) && !v.blocked(v.exits[from][i]) {
				v.pushes[from] = v.pushes[queue[n]] + 1
				queue = append(queue, from)
			}
		}
	}
	v.marks = queue[:0] // for its capacity
}

func (v *view) blocked(at cell) bool { return v.opens[at] == never }
