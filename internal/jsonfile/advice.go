package jsonfile

import (
	"errors"
	"fmt"
)

// wrongKind is the error for one of our files that was opened as another.
type wrongKind struct{ found, wanted Kind }

func (w wrongKind) Error() string {
	return fmt.Sprintf("this is %s, not %s", w.found.name, w.wanted.name)
}

// Advice says where each kind of file goes. The page and the commands each have their own.
type Advice map[Kind]string

// AddTo adds the advice to an error that came of opening the wrong kind of file. Others are left alone.
func (a Advice) AddTo(err error) error {
	if wrong, ok := errors.AsType[wrongKind](err); ok && a[wrong.found] != "" {
		return fmt.Errorf("%w: %s", err, a[wrong.found])
	}
	return err
}
