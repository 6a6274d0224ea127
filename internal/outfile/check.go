package outfile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// A File is one that a command reads or writes. One with no path is ignored.
type File struct {
	// Flag is how the user named it, such as "--out".
	Flag, Path string
	// Continues is the flag of the input that this output may replace, as --save continues --load.
	Continues string
}

// Check refuses an output that cannot be written, or that is also an input or another output, however the paths are
// spelt. Streams may be shared. It also clears away what a killed write of each output left.
func Check(inputs, outputs []File) error {
	var read []place
	for _, input := range inputs {
		if p, err := locate(input); input.Path != "" && err == nil { // a missing input is its reader's to report
			read = append(read, p)
		}
	}
	written := map[string][]place{} // by name, so that a large sweep is not compared pair by pair
	for _, output := range outputs {
		if output.Path == "" || IsStream(output.Path) {
			continue
		}
		p, err := tryWriting(output)
		if err != nil {
			return cannotWrite(output.Path, err)
		}
		for _, input := range read {
			if p.is(input) && (output.Continues == "" || output.Continues != input.Flag) {
				return fmt.Errorf("%v would be overwritten by %v: give the output a file of its own", input, p)
			}
		}
		name := strings.ToLower(p.name)
		for _, other := range written[name] {
			if p.is(other) {
				return fmt.Errorf("%v would be overwritten by %v: give each output a file of its own", other, p)
			}
		}
		written[name] = append(written[name], p)
	}
	return nil
}

// Same is whether two paths lead to one file, which need not exist yet.
func Same(a, b string) bool {
	first, errA := locate(File{Path: a})
	second, errB := locate(File{Path: b})
	return a != "" && b != "" && errA == nil && errB == nil && first.is(second)
}

func tryWriting(output File) (place, error) {
	draft, err := newDraft(output.Path)
	if err != nil {
		return place{}, err
	}
	draft.discard()
	removeOrphans(draft.target)
	return locate(output)
}

// A place is where a path leads.
type place struct {
	File
	folder fs.FileInfo
	name   string
	// file is nil if nothing is there yet.
	file fs.FileInfo
}

func (p place) String() string { return strings.TrimSpace(p.Flag + " " + p.Path) }

func locate(f File) (place, error) {
	target, err := resolve(f.Path)
	if err != nil {
		return place{}, err
	}
	p := place{File: f, name: filepath.Base(target)}
	p.file, _ = os.Stat(target)
	p.folder, err = os.Stat(filepath.Dir(target))
	return p, err
}

func (p place) is(other place) bool {
	if p.file != nil && other.file != nil {
		return os.SameFile(p.file, other.file)
	}
	ignoresCase := runtime.GOOS == "darwin" || runtime.GOOS == "windows"
	return os.SameFile(p.folder, other.folder) &&
		(p.name == other.name || ignoresCase && strings.EqualFold(p.name, other.name))
}
