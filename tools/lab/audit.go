package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/inputs"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/outfile"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/audit"
	htmlreport "github.com/small-brains/small-brains/internal/study/audit/report"
	"github.com/small-brains/small-brains/internal/tables/ready"
	"github.com/small-brains/small-brains/internal/teacher"
)

type auditCommand struct {
	graphs
	only                             []string
	outFile, reportFile, nullsFolder string
}

func init() {
	var c auditCommand
	command := &cobra.Command{
		Use: "audit", Short: "Test whether a circuit's wiring helps in a game", Args: cobra.NoArgs,
		Long: "Train a readout on the circuit and on a ladder of null models, each with an equal chance to learn, " +
			"and\n" +
			"say whether the measured wiring stands out. After Ctrl-C the same command resumes.",
	}
	flags := command.Flags()
	c.addFlags(command)
	flags.StringSliceVar(&c.only, "only", nil, "run only these `rungs`, beside the measured wiring")
	flags.StringVar(&c.outFile, "out", "", "write the result to `FILE`")
	flags.StringVar(&c.reportFile, "report", "", "write one self-contained HTML page to `FILE`")
	flags.StringVar(&c.nullsFolder, "nulls", "", "write each null graph as a circuit file in `FOLDER`")
	rootCommand.AddCommand(experiment(command, auditFlags(), c.plan))
	for _, name := range audit.Drawn {
		flags.Lookup(setting.Setting{Name: name}.Flag()).Hidden = true
	}
	flags.Lookup("method").DefValue = "imitate, or pg if the game has no expert"
	flags.Lookup("decisions").DefValue = "25000 for imitate, and otherwise up to 500000"
	flags.Lookup("gain").DefValue = "the best of --gains"
}

// auditFlags declares an audit's settings. Its seed comes first, and so stands for the trainer's.
func auditFlags() any {
	return struct {
		audit.Settings
		game.Catalogue
		play.Brain
		Teacher teacher.Learning `json:"-"`
	}{Catalogue: game.NewCatalogue()}
}

func (c *auditCommand) plan(s session) (work, error) {
	out, page := s.writes("--out", c.outFile), s.writes("--report", c.reportFile)
	if err := errors.Join(c.load(s), c.requireCircuit()); err != nil {
		return nil, err
	}
	played, values, err := s.chooseGame(nil)
	if err != nil {
		return nil, err
	}
	circuit, _ := c.circuit.Value()
	spec := audit.Spec{Game: played, GameName: s.values["game"]}
	if choice := cmp.Or(c.circuitChoice, ready.Fly.Name); inputs.Named(choice) {
		spec.CircuitName = choice
	}
	run, err := audit.New(circuit, spec, values, c.only)
	if err != nil {
		return nil, err
	}
	planned := run.Result()
	_, training, _ := spec.Training(planned.Request, graph.Intact, planned.Request.Seed) // New checked these
	notes := unused(flyRules, training, values)
	for _, name := range run.UnusedSettings() {
		notes[name] = noEffect("--"+setting.Setting{Name: name}.Flag(), "each replicate draws its own")
	}
	s.note(notes)
	writeNulls, err := c.planNulls(s, planned)
	if err != nil {
		return nil, err
	}
	return func() (report, error) {
		if err := writeNulls(); err != nil {
			return nil, err
		}
		if err := s.driveResumably("audit", run, []any{planned.Command, planned.Study, planned.Request},
			out); err != nil {
			return nil, err
		}
		result := auditReport{run.Result()}
		return result, errors.Join(writeResult(out, result.Result),
			writeIfNamed(page, func(w io.Writer) error { return htmlreport.Write(w, result.Result) }))
	}, nil
}

// planNulls names a file for each null graph that the audit will train on, such as rewired.seed=3.json.
func (c *auditCommand) planNulls(s session, planned study.Result) (write func() error, _ error) {
	wirings := map[string]graph.Wiring{}
	if c.nullsFolder != "" {
		if err := os.MkdirAll(c.nullsFolder, 0o755); err != nil {
			return nil, err
		}
		for _, condition := range planned.Conditions {
			for seed := planned.Request.Seed; seed < planned.Request.Seed+planned.Request.Replicates; seed++ {
				if wiring := (graph.Wiring{Circuit: c.circuit, Kind: condition.Name, Seed: seed}); wiring.IsNull() {
					name := fmt.Sprintf("%s.seed=%d.json", wiring.Kind, seed)
					wirings[s.writes("--nulls", filepath.Join(c.nullsFolder, name))] = wiring
				}
			}
		}
	}
	return func() error {
		for path, wiring := range wirings {
			null, _ := wiring.Graph() // the audit has checked its circuit
			data, err := null.Encode()
			if err := cmp.Or(err, s.ctx.Err()); err != nil {
				return err
			}
			if err := outfile.WriteBytes(path, data); err != nil {
				return err
			}
		}
		return nil
	}, nil
}

type auditReport struct{ study.Result }

func (r auditReport) Text() string {
	var text strings.Builder
	score, measured := r.Study.Measures[0], r.Conditions[0]
	fmt.Fprintf(&text, "%s\n%s\n%s\n%s, n = %d:\n", r.Study.Title, r.Study.Question,
		changesLine(r.Request.Set), strings.TrimSuffix(score.Label+", "+score.Unit, ", "), r.Request.Replicates)
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprint(columns, "  \tmean\trange\tless the measured wiring (95% CI)\tthe measured wiring\n")
	for _, finding := range r.Conditions {
		s, gap := finding.Summary[score.Name], ""
		if d, paired := finding.Difference[score.Name]; paired {
			gap = fmt.Sprintf("%+.1f (%+.1f to %+.1f)", d.Mean, d.Low, d.High)
		}
		_, _ = fmt.Fprintf(columns, "  %s\t%.1f\t%.1f to %.1f\t%s\t%s\n",
			finding.Name, s.Mean, s.Min, s.Max, gap, finding.Verdict)
	}
	_ = columns.Flush() // a strings.Builder takes every write
	fmt.Fprintf(&text, "Random play scores %.1f", measured.Summary[study.Chance].Mean)
	if best, known := measured.Summary[study.Best]; known {
		fmt.Fprintf(&text, ", and %s %.1f", strings.ToLower(r.Study.Measures[len(r.Study.Measures)-1].Label), best.Mean)
	}
	return text.String() + ".\n" + verdictsText(r.Result) + "\n" + wrapped("", r.Study.Method)
}
