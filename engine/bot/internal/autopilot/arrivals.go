package autopilot

// arrivalTimes estimates how soon the head can be on each cell. It lets the head wait
// anywhere for the tail to pass, so the estimates are lower bounds.
type arrivalTimes struct {
	junctions []junction
	// arrivals holds a count of steps, or else unseen or blocked.
	arrivals []int32
	queue    []cell
}

const (
	unseen = 0
	// blocked marks a piece of body that the head has got to ahead of the tail.
	blocked = -1
)

func newArrivalTimes(junctions []junction) arrivalTimes {
	// The queue holds the head twice: as the source, and once it is free again.
	return arrivalTimes{junctions, make([]int32, len(junctions)), make([]cell, len(junctions)+1)}
}

// spread returns the sum of the arrivals at all free cells. The body runs from
// tail to head, and its tail opens on step now+1.
func (a *arrivalTimes) spread(body []cell, opens []int32, now int32) (total int) {
	junctions, arrivals, queue := a.junctions, a.arrivals, a.queue
	clear(arrivals)
	queue[0] = body[len(body)-1]
	done, queued := 0, 1
	unreached := len(junctions) - len(body)
	for step := int32(1); unreached > 0 && (done < queued || int(step) <= len(body)); step++ {
		for ring := queued; done < ring; done++ {
			for _, to := range junctions[queue[done]].to {
				if arrivals[to] != unseen {
					continue
				}
				if opens[to] > now+step {
					arrivals[to] = blocked
					continue
				}
				arrivals[to], queue[queued] = step, to
				queued++
				if opens[to] <= now {
					unreached--
					total += int(step)
				}
			}
		}
		if int(step) <= len(body) && arrivals[body[step-1]] == blocked {
			arrivals[body[step-1]], queue[queued] = step, body[step-1]
			queued++
		}
	}
	return total
}

// soonest returns the earliest arrival at any of the cells.
func (a *arrivalTimes) soonest(cells []cell) int32 {
	step := a.arrivals[cells[0]]
	for _, at := range cells[1:] {
		step = min(step, a.arrivals[at])
	}
	return step
}
