package csvfile

import (
	"slices"
	"strings"
	"testing"
)

func TestNumbersStayNumbersAndTextStaysText(t *testing.T) {
	var out strings.Builder
	rows := [][]any{{-1, float32(0.1), int64(-7)}, {"=1+1", "-x", nil}, {"a,\"b\"", 1e-7, true}}
	if err := Write(&out, []string{"a", "@b", "c"}, slices.Values(rows)); err != nil {
		t.Fatal(err)
	}
	if want := "a,'@b,c\n-1,0.1,-7\n'=1+1,'-x,\n\"a,\"\"b\"\"\",0.0000001,true\n"; out.String() != want {
		t.Errorf("wrote %q, want %q", out.String(), want)
	}
}
