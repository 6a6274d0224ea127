package main

import (
	"encoding/json"
	"errors"
	"io"
	"iter"
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/outfile"
)

// A report is a command's result. It is printed as JSON through its fields, or as text for people.
type report interface {
	Text() string
	// Table is what --csv writes.
	Table() (columns []string, rows iter.Seq[[]any])
}

// A planner checks one run's settings, reads its inputs and names its outputs, but starts nothing. So a fault in any
// run of a sweep is found before the first begins. If it has nothing to run, it returns no work and no error.
type planner func(session) (work, error)

// Work does a planned run, and writes its files.
type work func() (report, error)

type commonOptions struct {
	Threads int `json:"threads" default:"0" range:"0,1024" label:"Threads" help:"number of threads; 0 for every core"`

	json bool
	csv  string
	// assignments are name=value, from --set and from the settings' own flags.
	assignments, sweeps []string
}

// experiment completes a command whose own flags are declared. It adds a flag for each of settings' declared fields,
// and --set, --sweep, --threads, --json and --csv.
func experiment(command *cobra.Command, settings any, plan planner) *cobra.Command {
	var o commonOptions
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&o.json, "json", false, "print the result as JSON")
	flags.StringVar(&o.csv, "csv", "", "write the result's rows to `FILE`")
	flags.Var(assignmentFlag{list: &o.assignments}, "set", "give any setting, as `name=value`")
	flags.StringArrayVar(&o.sweeps, "sweep", nil,
		"repeat for each of a setting's values, as `name=a,b,c`, name=1..10 or name=0.5..2:0.5; several are crossed")
	flags.IntVar(&o.Threads, "threads", 0, "number of threads (default: every core)")
	flags.VisitAll(makeStrict)
	addSettingFlags(flags, settings, &o.assignments)
	command.RunE = func(command *cobra.Command, args []string) error {
		s := session{agenda: newAgenda(command.Context(), o.Threads), args: args, values: map[string]string{}}
		defer s.closeGames()
		if err := errors.Join(setting.Check(o), assign(s.values, settings, o.assignments...)); err != nil {
			return err
		}
		s.writes("--csv", o.csv)
		run, err := planSweep(s, plan, settings, o.sweeps)
		if err != nil || run == nil {
			return err
		}
		// The report is printed last, so that no file depends on who reads it, and even if its table failed.
		var result report
		err = s.carryOut(func() error {
			finished, err := run()
			if err != nil {
				return err
			}
			result = finished
			return writeTable(o.csv, result)
		})
		if result == nil {
			return err
		}
		return errors.Join(err, o.print(result))
	}
	return command
}

func (o commonOptions) print(result report) (err error) {
	if o.json {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(result)
	} else {
		_, err = io.WriteString(os.Stdout, result.Text())
	}
	if errors.Is(err, syscall.EPIPE) {
		return nil // the reader, such as head, has all that it wanted
	}
	return err
}

func writeTable(path string, result report) error {
	return writeIfNamed(path, func(out io.Writer) error {
		columns, rows := result.Table()
		return csvfile.Write(out, columns, rows)
	})
}

func writeIfNamed(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	return outfile.Write(path, write)
}
