//go:build unix

package outfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// inFolder works in a new folder that holds old.json, sub/deep and some links.
func inFolder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	t.Chdir(folder)
	if err := errors.Join(
		os.WriteFile("old.json", []byte("old"), 0o600), os.MkdirAll("sub/deep", 0o755),
		os.Link("old.json", "hard.json"),
		os.Symlink("old.json", "link.json"), os.Symlink("../new.json", "sub/dangling.json"),
		os.Symlink("sub/deep", "deep"),
		os.Symlink("loop", "loop"),
	); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestClashesAreFoundHoweverTheyAreSpelt(t *testing.T) {
	folder := inFolder(t)
	for _, pair := range [][2]string{
		{"old.json", "./old.json"}, {"old.json", "link.json"}, {"link.json", filepath.Join(folder, "old.json")},
		{"new.json", "sub/../new.json"}, {"new.json", "sub/dangling.json"}, {"sub/new.json", "deep/../new.json"},
	} {
		a, b := File{Flag: "--a", Path: pair[0]}, File{Flag: "--b", Path: pair[1]}
		if Check([]File{a}, []File{b}) == nil || Check(nil, []File{a, b}) == nil || !Same(a.Path, b.Path) {
			t.Errorf("%v pass as two files", pair)
		}
		if b.Continues = "--a"; Check([]File{a}, []File{b}) != nil {
			t.Errorf("%v cannot be continued in place", pair)
		}
	}
	if !Same("old.json", "hard.json") {
		t.Error("a hard link passes as another file")
	}
	apart := []File{{Path: "new.json"}, {Path: "deep/../new.json"}, {Path: os.DevNull}, {Path: os.DevNull}, {}, {}}
	if err := Check([]File{{Path: "old.json"}, {}}, apart); err != nil {
		t.Error(err)
	}
}

func TestBadPathsAreNamed(t *testing.T) {
	inFolder(t)
	for path, want := range map[string]string{"no/such.csv": "no such file", "sub": "a folder", "sub/": "a folder",
		"loop": "a loop"} {
		if err := Check(nil, []File{{Path: path}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestAWriteThroughALinkIsWholeOrNothing(t *testing.T) {
	inFolder(t)
	before, _ := os.ReadDir(".")
	stopped := errors.New("stopped")
	err := Write("link.json", func(out io.Writer) error {
		_, _ = out.Write(make([]byte, 1<<20))
		if probe, err := openUnnamed("."); err == nil {
			_ = probe.Close()
			if during, _ := os.ReadDir("."); len(during) != len(before) {
				t.Errorf("on %s a kill now would leave a file", runtime.GOOS)
			}
		}
		return stopped
	})
	if after, _ := os.ReadDir("."); !errors.Is(err, stopped) || !Holds("old.json", []byte("old")) ||
		len(after) != len(before) {
		t.Errorf("a failed write gave %v and left %v", err, after)
	}
	if err := errors.Join(WriteBytes("link.json", []byte("new")),
		WriteBytes("sub/dangling.json", []byte("made"))); err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat("old.json"); !Holds("old.json", []byte("new")) || !Holds("new.json", []byte("made")) ||
		info.Mode().Perm() != 0o600 {
		t.Error("the links' files were not replaced as they were")
	}
}

func TestOnlyAnEndedProcessLosesItsDraft(t *testing.T) {
	inFolder(t)
	const ended, running = ".old.json.2000000000.tmp", ".old.json.1.tmp"
	_ = errors.Join(os.WriteFile(ended, nil, 0o600), os.WriteFile(running, nil, 0o600),
		Check(nil, []File{{Path: "old.json"}}))
	if Holds(ended, nil) || !Holds(running, nil) {
		t.Error("the wrong drafts were cleared away")
	}
}
