// Package writer runs jobs one at a time on a goroutine of its own, and tries
// those that fail again.
package writer

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"
	"time"
)

// RetryAfter is how long a job waits after it has failed.
const RetryAfter = 3 * time.Second

// Job is a piece of work that does no harm if it is run again.
type Job struct {
	// Key, unless empty, makes the job replace a waiting one with the same key.
	Key string
	// Idle jobs wait while the writer is held.
	Idle bool
	// Delay gathers a burst of jobs with one key into one run.
	Delay time.Duration
	Run   func() error
}

type waiting struct {
	Job
	due time.Time
	// err is that of the latest run, made when so many flushes had been asked for.
	err     error
	flushes int
}

// Writer is a queue of jobs, safe for concurrent use. Make one with [Start].
type Writer struct {
	onFailure func(error)
	wake      chan struct{}
	stopped   chan struct{}

	mu       sync.Mutex
	queue    []*waiting
	running  *waiting
	watches  map[string]watch
	skipped  map[string]bool
	held     bool
	failing  bool
	closed   bool
	flushes  int
	flushers []chan error
}

// Start returns a running writer. It calls onFailure when a job fails, and then
// not again until every failed job has succeeded.
func Start(onFailure func(error)) *Writer {
	w := &Writer{
		onFailure: onFailure, wake: make(chan struct{}, 1), stopped: make(chan struct{}),
		watches: map[string]watch{}, skipped: map[string]bool{},
	}
	go w.loop()
	return w
}

// Add queues a job and never waits for one.
func (w *Writer) Add(job Job) {
	w.change(func() {
		if replaced := w.find(job.Key); replaced != nil {
			replaced.Job, replaced.flushes = job, 0
		} else {
			w.queue = append(w.queue, &waiting{Job: job, due: time.Now().Add(job.Delay)})
		}
	})
}

// Do runs a function once, between jobs, and returns its error. A job must not call it.
func (w *Writer) Do(run func() error) error {
	result := make(chan error, 1)
	w.Add(Job{Run: func() error {
		result <- run()
		return nil
	}})
	select {
	case err := <-result:
		return err
	case <-w.stopped:
		return fs.ErrClosed
	}
}

// Hold says whether idle jobs must wait.
func (w *Writer) Hold(held bool) { w.change(func() { w.held = held }) }

// Flush runs every job now, with any that they add, and returns the error of
// one that still fails. A job must not call it.
func (w *Writer) Flush() error { return w.flush(false) }

// Close flushes and stops. Jobs added later never run.
func (w *Writer) Close() error {
	err := w.flush(true)
	<-w.stopped
	return err
}

func (w *Writer) flush(closing bool) error {
	result := make(chan error, 1)
	w.change(func() {
		if w.closed {
			result <- w.failure()
			return
		}
		w.closed = closing
		w.flushes++
		w.flushers = append(w.flushers, result)
	})
	return <-result
}

func (w *Writer) change(f func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	f()
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *Writer) find(key string) *waiting {
	if at := slices.IndexFunc(w.queue, func(j *waiting) bool { return key != "" && j.Key == key }); at >= 0 {
		return w.queue[at]
	}
	return nil
}

func (w *Writer) failure() (err error) {
	for _, job := range w.queue {
		err = cmp.Or(err, job.err)
	}
	return err
}
