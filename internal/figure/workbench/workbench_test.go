package workbench

import (
	"bytes"
	"compress/gzip"
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/num"
	"github.com/small-brains/small-brains/internal/play"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/tables"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// syntheticTask puts the synthetic circuit in use.
func syntheticTask(t *testing.T, values map[string]string) workbenchTask {
	t.Helper()
	settings := setting.Defaults[workbenchSettings]()
	if err := setting.Apply(&settings, values); err != nil {
		t.Fatal(err)
	}
	if err := use(workbenchChoice{File: must(graph.Synthetic().Encode())}); err != nil {
		t.Fatal(err)
	}
	return workbenchTask{settings, job.Refer(inUse.ported)}
}

func finish[V any](running api.Running[V], err error) V {
	if err == nil {
		err = job.Drive(context.Background(), running.Stage, 2, nil)
	}
	return must(must(running, err).View())
}

func TestThePlayersAreTheAuditsFirstDots(t *testing.T) {
	task := syntheticTask(t, map[string]string{"seed": "3", "replicates": "1", "courses": "40", "gains": "0.7,2"})
	audited := finish(startAudit(task))
	if want := "lab audit --circuit synthetic --game maze"; !strings.HasPrefix(audited.Result.Command, want) {
		t.Errorf("the command is %q", audited.Result.Command)
	}
	for rung, rival := range map[string]bool{graph.Intact: false, graph.Rewired: true} {
		taught := finish(teach(workbenchLearner{task, rival}))
		trained := must(checkpoint.Parse(taught.Checkpoint, api.Library, senses.Pathway{}))
		player := must(trained.Player(play.Playing(play.Trained)))
		batch := play.Batch{Player: player, Courses: study.HeldOutBlock(3, 40)}
		means := game.Sum(must(play.Play(batch, nil))).Means
		if dot := audited.Result.Finding(rung).Replicates[0].Values; num.Round(means[1]) != dot["pellets"] {
			t.Errorf("%s: the player eats %v pellets, and the first dot %v", rung, means[1], dot["pellets"])
		}
		if len(taught.Curve) != 2+len(previewDivisors) {
			t.Errorf("%s: the curve is %v", rung, taught.Curve)
		}
	}
}

func TestEveryGamePlaysOnToItsNextCourseBesideEveryRival(t *testing.T) {
	for i, rival := range rungName("").Options() {
		played := []string{"maze", "pong", "arena"}[i%3]
		m := must(newMatch(syntheticTask(t, map[string]string{"game": played, "rival": rival})))
		frame, lit := workbenchFrame{}, false
		for steps := 0; frame.Course < 2; steps += 20 {
			if frame = must(m.advance(workbenchAdvance{Steps: 20, Between: 1})); steps > 3000 {
				t.Fatalf("%s beside %s never ends its course", played, rival)
			}
			lit = lit || slices.Max(frame.Lights) > 0
		}
		if a, b := m.sides[0].live.Course, m.sides[1].live.Course; a != b || !lit {
			t.Errorf("%s beside %s: the courses are %d and %d, and lit is %v", played, rival, a, b, lit)
		}
	}
}

func TestAssignedCellsBecomeQueriesThatPickJustThem(t *testing.T) {
	syntheticTask(t, nil)
	r, groups := num.NewRand(1), search(inUse.base.Cells, "*").Groups
	for range 60 {
		a := workbenchAssignment{groups[r.IntN(len(groups))].Cells, graph.Roles[r.IntN(3)], r.IntN(5) == 0}
		want := a.roles(inUse.ported.Cells)
		ports, err := portsFor(inUse.base.Cells, want)
		if !slices.Contains(want, graph.Input) || !slices.Contains(want, graph.Readout) {
			if err == nil {
				t.Fatal("the last cells of a role were freed")
			}
			continue
		}
		if err := use(workbenchChoice{inUse.File, must(ports, err)}); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(workbenchAssignment{}.roles(inUse.ported.Cells), want) {
			t.Fatalf("%+v do not give the roles that were chosen", ports)
		}
	}
	before := inUse.ported
	err := use(workbenchChoice{inUse.File, workbenchPorts{Inputs: "id=nobody"}})
	if err == nil || inUse.ported != before {
		t.Errorf("a query that picks no cell gave the error %v, or changed the circuit", err)
	}
	if len(api.Library) != 1 {
		t.Errorf("the worker holds %d graphs", len(api.Library))
	}
}

func fileOf(name, content string) workbenchFile {
	return workbenchFile{name, len(content), []byte(content)}
}

func TestEdgesAreToldFromCellsWhicheverIsLarger(t *testing.T) {
	cells := fileOf("cells.csv", "id,type,note\na,eye,"+strings.Repeat("x", 99)+"\nb,hub,\nc,leg,\n")
	edges := fileOf("tiny.csv", "pre,post,weight\na,b,2\nb,c,3\n")
	preview := importFiles(largestFirst([]workbenchFile{edges, cells}), tables.Options{})
	if preview.Fault != "" || preview.Name != "tiny" || preview.Counts.Contacts != 5 {
		t.Fatalf("the preview is %+v", preview)
	}
	g := must(graph.Parse(preview.File))
	if ports := must(portsFor(g.Cells, suggestRoles(g))); ports != (workbenchPorts{"id=a", "id=b,c"}) {
		t.Errorf("the suggested ports are %+v", ports)
	}
	damaged := fileOf("tiny.csv", "pre,post,weight\na,b,2\nb,c,many\n")
	fault := importFiles(largestFirst([]workbenchFile{damaged, cells}), tables.Options{}).Fault
	if !strings.Contains(fault, "many") {
		t.Errorf("the fault is %q", fault)
	}
}

func TestFilesThatThePageCannotReadGetACommand(t *testing.T) {
	var packed bytes.Buffer
	packer := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(packer.Write(bytes.Repeat([]byte("a,b,1\n"), mostBytes/6+1)))
	packer.Close()
	for want, file := range map[string]workbenchFile{
		"connectome import 'my own.feather' --out circuit.json":            fileOf("my own.feather", "ARROW1\x00\x00"),
		"connectome import big.csv.gz --strongest 1000 --out circuit.json": fileOf("big.csv.gz", packed.String()),
	} {
		preview := importFiles([]workbenchFile{file}, tables.Options{})
		if preview.Command != want || preview.Fault == "" {
			t.Errorf("%s gives %+v", file.Name, preview)
		}
	}
}
