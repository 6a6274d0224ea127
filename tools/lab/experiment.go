package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"maps"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// A report is a command's result. It is printed as JSON through its fields, or as text for people.
type report interface {
	Text() string
	// Table is what --csv writes.
	Table() (columns []string, rows iter.Seq[[]any])
}

// A session is one run of a command.
type session struct {
	ctx  context.Context
	args []string
	// values are the settings that were given, by flag, --set or --sweep, under their declared names.
	values map[string]string
	// swept is "name=value" within a sweep, and otherwise empty.
	swept   string
	threads int
}

type commonOptions struct {
	Threads int `json:"threads" default:"0" range:"0,1024" label:"Threads" help:"number of threads; 0 for every core"`

	json       bool
	csv, sweep string
	set        []string
}

// experiment completes a command: a flag for each of settings' declared fields, and --set, --sweep,
// --threads, --json and --csv. A run that returns no report and no error prints nothing.
func experiment(command *cobra.Command, settings any, run func(session) (report, error)) *cobra.Command {
	var options commonOptions
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&options.json, "json", false, "print the result as JSON")
	flags.StringVar(&options.csv, "csv", "", "write the result's rows to `FILE`")
	flags.StringArrayVar(&options.set, "set", nil, "give any setting, as `name=value`")
	flags.StringVar(&options.sweep, "sweep", "", "repeat for each of a setting's values, as `name=a,b,c`")
	flags.IntVar(&options.Threads, "threads", 0, "number of threads (default: every core)")
	flagged := settingFlags(flags, settings)
	command.RunE = func(command *cobra.Command, args []string) error {
		values := maps.Clone(flagged)
		if err := errors.Join(setting.Check(options), assignAll(values, settings, options.set), checkWritable(options.csv)); err != nil {
			return err
		}
		s := session{ctx: command.Context(), args: args, values: values, threads: options.Threads}
		if s.threads == 0 {
			s.threads = runtime.GOMAXPROCS(0)
		}
		if options.sweep != "" {
			run = sweepOf(run, settings, options.sweep)
		}
		result, err := run(s)
		if err != nil || result == nil {
			return err
		}
		return errors.Join(options.print(result), writeTable(options.csv, result))
	}
	return command
}

func (o commonOptions) print(result report) error {
	if !o.json {
		_, err := io.WriteString(os.Stdout, result.Text())
		return err
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

func writeTable(path string, result report) error {
	if path == "" {
		return nil
	}
	return writeFile(path, func(out io.Writer) error {
		columns, rows := result.Table()
		return csvfile.Write(out, columns, rows)
	})
}
