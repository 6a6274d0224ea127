// Package jsonfile is the one way in for JSON that people bring: it decodes the text however it was
// saved, enforces limits, tells one kind of file from another, and names what is missing or wrong.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const megabyte = 1 << 20

// MaxBytes is the largest limit of any kind, so a caller need never read more than this and one byte.
const MaxBytes = 32 * megabyte

// MaxItems is the longest list. Parsed JSON can take thirty times the memory of its text, so a whole file
// is held to a little more than the largest graph: that many lists of three.
const (
	MaxItems      = 1_000_000
	maxContainers = 1_200_000
	maxValues     = 5_000_000
)

// A Kind is one of the product's files.
type Kind struct {
	// Format is the value of the file's "format" field, for the kinds that have one.
	Format   string
	MaxBytes int

	name           string
	refusesUnknown bool
}

// The kinds of file.
var (
	Checkpoint = Kind{Format: "small-brains/checkpoint", MaxBytes: 8 * megabyte, name: "a fly checkpoint"}
	FlyMaze    = Kind{MaxBytes: Checkpoint.MaxBytes, name: "a Fly Maze checkpoint"}
	Culture    = Kind{Format: "small-brains/culture", MaxBytes: 8 * megabyte, name: "a saved culture"}
	Avoidance  = Kind{Format: "small-brains/avoidance", MaxBytes: 8 * megabyte, name: "a saved avoidance culture"}
	Circuit    = Kind{MaxBytes: MaxBytes, name: "a circuit"}
	Pathway    = Kind{MaxBytes: MaxBytes, name: "an escape pathway"}
	Recipe     = Kind{Format: "small-brains/recipe", MaxBytes: megabyte, name: "an extraction recipe",
		refusesUnknown: true}
	Result   = Kind{Format: "small-brains/result", MaxBytes: MaxBytes, name: "a study result"}
	Snapshot = Kind{Format: "small-brains/snapshot", MaxBytes: MaxBytes, name: "an interrupted run"}
)

// A File is parsed JSON whose kind is known. Kind is the zero value if it is none of ours.
type File struct {
	Kind Kind
	tree map[string]any
}

// Read decodes data, which must be of the given kind, into the struct that dst points to.
func Read(data []byte, kind Kind, dst any) error {
	file, err := Open(data, kind)
	if err != nil {
		return err
	}
	return file.Decode(dst)
}

// Open parses data, which must be of one of the wanted kinds. UTF-8 and, with a byte-order mark,
// UTF-16 are read. A file that is of no recognisable kind is taken for the first one wanted, so that
// Decode can say what it lacks.
func Open(data []byte, wanted ...Kind) (File, error) {
	limit := 0
	for _, kind := range wanted {
		limit = max(limit, kind.MaxBytes)
	}
	if len(data) > limit {
		return File{}, fmt.Errorf("the file is over the limit of %d MB for %s", limit/megabyte, wanted[0].name)
	}
	tree, err := parse(data)
	if err != nil {
		return File{}, fmt.Errorf("this is not %s: %w", wanted[0].name, err)
	}
	found, known := identify(tree)
	if !known {
		return File{wanted[0], tree}, nil
	}
	for _, kind := range wanted {
		if found == kind {
			return File{kind, tree}, nil
		}
	}
	return File{}, wrongKind{found, wanted[0]}
}

// Version is the file's "version" field, or 0. Check it before Decode, which assumes a layout.
func (f File) Version() float64 {
	digits, _ := f.tree["version"].(json.Number)
	version, _ := digits.Float64()
	return version
}

// Decode fills the struct that dst points to. Every field is required unless tagged omitempty or
// omitzero, or a pointer; only pointers may be null. An absent field keeps the value it has in dst.
func (f File) Decode(dst any) error {
	if format := f.tree["format"]; f.Kind.Format != "" && format != f.Kind.Format {
		return fmt.Errorf("this is not %s: its \"format\" is not %q", f.Kind.name, f.Kind.Format)
	}
	d := decoder{f.Kind.refusesUnknown, map[reflect.Type][]field{}}
	if fault := d.fill(reflect.ValueOf(dst).Elem(), f.tree); fault != nil {
		return fmt.Errorf("this is not usable as %s: %w", f.Kind.name, fault)
	}
	return nil
}

// DecodeKey is like [File.Decode] for the object under one key, whose fields several structs share among them.
func (f File) DecodeKey(key string, dsts ...any) error {
	for _, dst := range dsts {
		d := decoder{false, map[reflect.Type][]field{}}
		if fault := d.fill(reflect.ValueOf(dst).Elem(), f.tree[key]); fault != nil {
			return fmt.Errorf("this is not usable as %s: %w", f.Kind.name, fault.under("."+key))
		}
	}
	return nil
}

func parse(data []byte) (map[string]any, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the file is empty")
	}
	count := func(mark string) int { return bytes.Count(text, []byte(mark)) }
	if count("[")+count("{") > maxContainers || count(",") > maxValues {
		return nil, fmt.Errorf("it is over the limit of %d lists and objects, or of %d values",
			maxContainers, maxValues)
	}
	// Numbers stay as digits until their use is known, since an id may have more than a float64 keeps.
	var tree any
	reader := json.NewDecoder(bytes.NewReader(text))
	reader.UseNumber()
	if reader.Decode(&tree) != nil || len(bytes.TrimSpace(text[reader.InputOffset():])) > 0 {
		return nil, syntaxFault(text)
	}
	object, ok := tree.(map[string]any)
	if !ok {
		return nil, errors.New("its JSON is not an object")
	}
	return object, nil
}

// syntaxFault says what is wrong with text that is not JSON, and on which line.
func syntaxFault(text []byte) error {
	err := json.Unmarshal(text, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))
		return fmt.Errorf("it is not valid JSON (line %d: %w)", line, err)
	}
	return err
}

func identify(tree map[string]any) (kind Kind, known bool) {
	for _, kind := range []Kind{Checkpoint, Culture, Avoidance, Recipe, Result, Snapshot} {
		if tree["format"] == kind.Format {
			return kind, true
		}
	}
	has := func(key string) bool { _, ok := tree[key]; return ok }
	switch {
	case tree["kind"] == "pathway":
		return Pathway, true
	case has("cells") && has("edges"):
		return Circuit, true
	case has("circuitSha256") || has("championGeneration"):
		return FlyMaze, true
	}
	return Kind{}, false
}
