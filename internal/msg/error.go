package msg

// Explainer is an error that can tell a player what went wrong.
type Explainer interface {
	error
	Explain() Text
}

// Error returns an [Explainer] with the given explanation.
func Error(explanation Text) error { return Wrap(explanation, nil) }

// Wrap is [Error] with a cause, which goes to logs but not to the screen.
func Wrap(explanation Text, cause error) error { return &explainedError{explanation, cause} }

type explainedError struct {
	explanation Text
	cause       error
}

func (e *explainedError) Explain() Text { return e.explanation }

func (e *explainedError) Unwrap() error { return e.cause }

func (e *explainedError) Error() string {
	if e.cause == nil {
		return e.explanation.English()
	}
	return e.explanation.English() + " (" + e.cause.Error() + ")"
}
