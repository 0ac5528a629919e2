package writer

import (
	"errors"
	"slices"
	"time"
)

func (w *Writer) loop() {
	defer close(w.stopped)
	for {
		w.mu.Lock()
		job, alarm := w.take()
		if w.running = job; job == nil {
			w.answerFlushers()
		}
		closed := w.closed
		w.mu.Unlock()

		switch {
		case job != nil:
			if err := job.Run(); w.requeueIfFailed(job, err) {
				w.onFailure(err)
			}
			w.tellWatcher(job.Key)
		case closed:
			return
		default:
			select {
			case <-w.wake:
			case <-alarm:
			}
		}
	}
}

// take removes the first job that may run. If there is none, the alarm rings when one may.
func (w *Writer) take() (job *waiting, alarm <-chan time.Time) {
	var soonest time.Duration
	for at, job := range w.queue {
		flushed := len(w.flushers) > 0 && job.flushes < w.flushes
		if job.Idle && w.held && !flushed {
			continue
		}
		wait := time.Until(job.due)
		if flushed || wait <= 0 && len(w.flushers) == 0 {
			job.flushes = w.flushes
			w.queue = slices.Delete(w.queue, at, at+1)
			return job, nil
		}
		if soonest == 0 || wait < soonest {
			soonest = wait
		}
	}
	if soonest == 0 {
		return nil, nil
	}
	return nil, time.After(soonest)
}

func (w *Writer) answerFlushers() {
	for _, flusher := range w.flushers {
		flusher <- w.failure()
	}
	w.flushers = nil
}

// requeueIfFailed queues a failed job again, and reports whether it is the first to fail.
func (w *Writer) requeueIfFailed(job *waiting, err error) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.running, job.err = nil, err
	delete(w.skipped, job.Key)
	if errors.Is(err, ErrSkipped) {
		w.skipped[job.Key], job.err = true, nil
	}
	if job.err != nil {
		if successor := w.find(job.Key); successor != nil {
			successor.err = job.err
		} else {
			job.due = time.Now().Add(RetryAfter)
			w.queue = append(w.queue, job)
		}
	}
	wasFailing := w.failing
	w.failing = w.failure() != nil
	return w.failing && !wasFailing
}
