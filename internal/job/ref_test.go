package job

import (
	"bytes"
	"errors"
	"testing"
)

type atlas struct{ pages int }

func (*atlas) Digest() string { return "atlas" }

type lookup struct {
	Inner struct{ Atlas Ref[*atlas] }
}

var countPages = Define("test.ref", func(l lookup) (int, error) {
	if a, bound := l.Inner.Atlas.Value(); bound {
		return a.pages, nil
	}
	return 0, errors.New("no " + l.Inner.Atlas.Digest())
})

func TestAJobCarriesADigestAndItsWorkerSuppliesTheValue(t *testing.T) {
	var args lookup
	args.Inner.Atlas = Refer(&atlas{7})
	encoded, _ := countPages.Job(args).Encode()
	if answer, err := Work(encoded, Library{"atlas": &atlas{7}}); string(answer) != "7" ||
		bytes.Contains(encoded, []byte("7")) {
		t.Errorf("%s gave %s, %v", encoded, answer, err)
	}
	if _, err := Work(encoded, Library{"atlas": "of another type"}); err == nil || err.Error() != "no atlas" {
		t.Errorf("without the value: %v", err)
	}
}
