package workbench

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/jsonfile"
	"github.com/small-brains/small-brains/internal/tables"
	"github.com/small-brains/small-brains/internal/tables/columns"
)

// The page's limits. A phone's tab cannot hold much more, and the command has none so low.
const (
	mostMegabytes = 50
	mostBytes     = mostMegabytes * 1_000_000
	mostFiles     = 6
)

// workbenchReading holds the flags of connectome import that the page offers. Its messages name them.
type workbenchReading struct {
	Pre         string  `json:"pre" default:"" label:"Sender column" help:"column of the sending cells; a number from 1 if there is no header"`
	Post        string  `json:"post" default:"" label:"Receiver column" help:"column of the receiving cells"`
	Weight      string  `json:"weight" default:"" label:"Contacts column" help:"column of the contacts, or none to count each row once"`
	ID          string  `json:"id" default:"" label:"Id column" help:"column of the ids in a table of cells"`
	Where       string  `json:"where" default:"" label:"Keep rows with" help:"COLUMN=A,B,... with * for any letters"`
	Inputs      string  `json:"inputs" default:"" label:"Feed cells with" help:"COLUMN=A,B,... with * for any letters"`
	Outputs     string  `json:"outputs" default:"" label:"Read cells with" help:"COLUMN=A,B,... with * for any letters"`
	Strongest   int     `json:"strongest" default:"0" range:"0,8192" label:"Cells to keep" help:"cut out so many of the strongest cells"`
	MinContacts int     `json:"min-contacts" default:"0" range:"0,1000000000" label:"Fewest contacts" help:"leave out weaker edges"`
	Scale       float64 `json:"scale" default:"0" range:"0,1e12" label:"Scale weights by" help:"multiply the weights by this and round them"`
	Copies      string  `json:"copies" default:"" label:"Copied rows" help:"add or drop the rows that are exact copies of others"`
	Transpose   bool    `json:"transpose" default:"false" label:"Columns send" help:"read a matrix as column onto row"`
}

type workbenchFile struct {
	Name string `json:"name"`
	Size int    `json:"size"`
	// Data is left out when the page only asks whether the files are small enough.
	Data api.Bytes `json:"data,omitempty"`
}

type workbenchImport struct {
	Files []workbenchFile `json:"files"`
	// Options give a workbenchReading's settings as text.
	Options map[string]string `json:"options"`
}

// A workbenchPreview has either a circuit's File or a Fault.
type workbenchPreview struct {
	Report tables.Report `json:"report"`
	Name   string        `json:"name"`
	Counts graph.Counts  `json:"counts"`
	File   api.Bytes     `json:"file"`
	// Key tells the file from others. The circuit's digest would not, since it leaves out the cells' names.
	Key   string `json:"key"`
	Fault string `json:"fault"`
	// Command makes a circuit of files that the page cannot read itself.
	Command string `json:"command"`
}

func init() {
	api.ExportSettings[workbenchReading]("workbench-reading")
	api.Export("workbench.admit", func(files []workbenchFile) (workbenchPreview, error) {
		return admit(largestFirst(files)), nil
	})
	api.ExportAsync("workbench.import", func(args workbenchImport) (workbenchPreview, error) {
		options, err := optionsFrom(args.Options)
		if err != nil {
			return workbenchPreview{Fault: err.Error()}, nil
		}
		return importFiles(largestFirst(args.Files), options), nil
	})
}

// largestFirst puts the file that most likely holds the edges first.
func largestFirst(files []workbenchFile) []workbenchFile {
	return slices.SortedStableFunc(slices.Values(files), func(a, b workbenchFile) int { return b.Size - a.Size })
}

// admit gives a preview with a fault if the files are past the page's limits.
func admit(files []workbenchFile) workbenchPreview {
	total := 0
	for _, file := range files {
		total += file.Size
	}
	switch {
	case len(files) == 0 || len(files) > mostFiles:
		return workbenchPreview{Fault: fmt.Sprintf("choose one file of edges, and at most %d of cells", mostFiles-1)}
	case total > mostBytes:
		return workbenchPreview{
			Fault: fmt.Sprintf("this page reads up to %d MB of tables, once unpacked, and these hold more. "+
				"Cut the graph down with this command, and drop %s here", mostMegabytes, circuitFileName),
			Command: importCommand(files, "--strongest", fmt.Sprint(tables.DefaultStrongest)),
		}
	}
	return workbenchPreview{}
}

func importCommand(files []workbenchFile, flags ...string) string {
	words := []string{"connectome import", setting.ShellWord(files[0].Name)}
	for _, file := range files[1:] {
		words = append(words, "--cells", setting.ShellWord(file.Name))
	}
	return strings.Join(slices.Concat(words, flags, []string{"--out", circuitFileName}), " ")
}

func optionsFrom(texts map[string]string) (o tables.Options, err error) {
	r := setting.Defaults[workbenchReading]()
	if err := setting.Apply(&r, texts); err != nil {
		return o, err
	}
	o = tables.Options{
		Pre: r.Pre, Post: r.Post, Weight: r.Weight, ID: r.ID, Scale: r.Scale, MinContacts: r.MinContacts,
		Strongest: r.Strongest, Transpose: r.Transpose, Copies: r.Copies,
	}
	where, whereErr := graph.ParseQuery(r.Where)
	if !where.IsZero() {
		o.Where = []graph.Query{where}
	}
	o.Inputs, o.Outputs, err = workbenchPorts{r.Inputs, r.Outputs}.queries()
	return o, cmp.Or(whereErr, err)
}

func importFiles(files []workbenchFile, options tables.Options) workbenchPreview {
	opened := make([]columns.File, len(files))
	for i, file := range files {
		opened[i] = columns.InMemory(file.Name, file.Data)
		if form, _ := opened[i].Form(); form == columns.Feather || form == columns.Parquet {
			return workbenchPreview{Command: importCommand(files), Fault: fmt.Sprintf(
				"%s is a %s file, which only the command reads. Run it, and drop %s here",
				file.Name, form, circuitFileName)}
		}
		files[i].Size = unpackedSize(opened[i], file.Data)
	}
	if refusal := admit(files); refusal.Fault != "" {
		return refusal
	}
	// A reader drops edges and cells together, so each file is tried as the edges. If none will do, the fault that
	// counts is that of the attempt which understood most.
	var best workbenchPreview
	for i, edges := range opened {
		preview, err := importAs(edges, slices.Delete(slices.Clone(opened), i, i+1), options)
		if err == nil {
			return preview
		} else if i == 0 || len(preview.Report.Tables) > len(best.Report.Tables) {
			best = workbenchPreview{Report: preview.Report, Fault: err.Error()}
		}
	}
	return best
}

// unpackedSize counts a gzipped file's bytes, up to just past the limit. Damage is for the importer to name.
func unpackedSize(file columns.File, data []byte) int {
	text, _, err := file.Decoded()
	if err != nil || !strings.HasPrefix(string(data[:min(2, len(data))]), "\x1f\x8b") {
		return len(data)
	}
	size, _ := io.Copy(io.Discard, io.LimitReader(text, mostBytes+1))
	return int(size)
}

func importAs(edges columns.File, cells []columns.File, options tables.Options) (p workbenchPreview, err error) {
	made, report, err := tables.Import(context.Background(), edges, cells, options)
	if p.Report = report; err != nil {
		return p, err
	}
	if made.Name == "" {
		about := made.About
		stem, _, _ := strings.Cut(edges.Name, ".")
		about.Name = cmp.Or(stem, edges.Name)
		made = made.WithAbout(about)
	}
	if p.File, err = made.Encode(); err == nil && len(p.File) > jsonfile.Circuit.MaxBytes {
		err = errors.New("the circuit is too large for a file: raise --min-contacts, or use --strongest")
	}
	p.Name, p.Counts, p.Key = made.Name, made.Counts(), fmt.Sprintf("%.12x", sha256.Sum256(p.File))
	return p, err
}
