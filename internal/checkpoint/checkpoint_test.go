package checkpoint_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/mazegame"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/game/pong"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/play"
)

func open(data []byte) (*checkpoint.Checkpoint, error) {
	return checkpoint.Parse(data, nil, senses.Pathway{})
}

func fixture(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/checkpoint-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// flyMaze is a checkpoint in Fly Maze's format, for the synthetic circuit.
func flyMaze() string {
	return `{"version":1,"params":[` + strings.Repeat("0.5,", 147) + `1],
	"championGeneration":7,"championValidation":12.5,"circuitSha256":"` + graph.Synthetic().Digest() + `",
	"config":{"seed":3,"hidden":0,"candidates":64,"validationSeeds":[1],
	"rules":{"ghostChase":[0.5],"ghostRelease":[0,50,100],"ghostRestEvery":3,"scatterTicks":40,"chaseTicks":80,
	"powerPellets":true,"frightenedTicks":40,"ghostEatScore":200,"respawnTicks":30,"maxSteps":1000,
	"foodEncoding":"hybrid","foodRange":40,"foodContrast":3,"threatEncoding":"relative","threatRange":12,
	"threatContrast":3,"randomStart":true,"startGhostDistance":8,"releaseJitter":30,
	"randomMaze":true,"escapeChannels":"proximity","nearDistance":3},
	"objective":{"pellet":10,"ghost":200,"clear":3000,"timeSaved":2,"perStep":-0.5,"caught":500}}}`
}

func parse(t *testing.T, text string) *checkpoint.Checkpoint {
	t.Helper()
	checkpoint, err := open([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return checkpoint
}

func TestAVersion1CheckpointOpensWhole(t *testing.T) {
	if encoded, err := parse(t, fixture(t)).Encode(); err != nil || string(encoded) != fixture(t) {
		t.Errorf("saving it again changed it: %v\n%s", err, encoded)
	}
}

func TestResavedCheckpointsAreTheSame(t *testing.T) {
	var tree any
	_ = json.Unmarshal([]byte(fixture(t)), &tree)
	sorted, _ := json.MarshalIndent(tree, "", "    ")
	crlf := string(bytes.ReplaceAll(sorted, []byte("\n"), []byte("\r\n")))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, text := range map[string]string{
		"reordered and CRLF": crlf, "byte-order mark": "\ufeff" + crlf, "UTF-16": utf16,
		"whole numbers with a point": strings.Replace(fixture(t), `"maxSteps":1000`, `"maxSteps":1000.0`, 1),
	} {
		if !reflect.DeepEqual(parse(t, text), parse(t, fixture(t))) {
			t.Errorf("%s reads differently", name)
		}
	}
}

func TestFlyMazeCheckpointsKeepTheirOwnRules(t *testing.T) {
	c := parse(t, flyMaze())
	task := c.Task.Game.(mazegame.Settings)
	if task.Rules.GhostRestEvery != 3 || task.Rules.GhostChase[0] != 0.5 || task.Senses.FoodEncoding != "hybrid" ||
		task.Senses.Set != "classic" ||
		task.Objective.PerStep != -0.5 || c.Training.Method != "cem" || c.Readout.Inputs != 36 {
		t.Errorf("imported as %+v", c)
	}
	encoded, _ := c.Encode()
	if !reflect.DeepEqual(parse(t, string(encoded)), c) {
		t.Error("exporting the import changed it")
	}
}

func TestDamagedCheckpointsNameTheirFault(t *testing.T) {
	shared := [][3]string{
		{`"version":1`, `"version":2`, "version is 2"}, {`"version":1,`, ``, "version is missing"},
		{`"params":[`, `"params":[1,`, "params has"}, {`"params":[`, `"params":[null,`, "params[0] is null"},
		{`"params":[`, `"params":[1e999,`, "finite"}, {`"params":[`, `"params":[1e60,`, "params[0] is out of range"},
		{`"maxSteps":1000`, `"maxSteps":0`, "maxSteps"}, {`"maxSteps":1000`, `"maxSteps":1e15`, "maxSteps"},
		{`"maxSteps":1000,`, ``, "maxSteps is missing"},
		{`"maxSteps":1000`, `"maxSteps":"many"`, "maxSteps must be a number"},
		{`"frightenedTicks":40`, `"frightenedTicks":0`, "frightenedTicks"},
		{`"scatterTicks":40,"chaseTicks":80`, `"scatterTicks":0,"chaseTicks":0`, "chaseTicks"},
		{`"foodContrast":3`, `"foodContrast":0`, "foodContrast"},
		{`"startGhostDistance":8`, `"startGhostDistance":99`, "startGhostDistance"},
		{`[0,50,100]`, `[]`, "ghostRelease"}, {`[0,50,100]`, `[-1]`, "ghostRelease"},
		{`"ghostChase":[`, `"ghostChase":[1.5,`, "ghostChase"},
		{`"threatEncoding":"relative"`, `"threatEncoding":"smell"`, "threatEncoding"},
		{`"caught":500`, `"caught":null`, "caught is null"}, {graph.Synthetic().Digest(), "abc", "custom circuit"},
		{`"escapeChannels":"proximity"`, `"escapeChannels":"pathway"`, "escape pathway"},
		{`"params"`, `"params`, "not valid JSON"},
	}
	for _, sound := range []string{fixture(t), flyMaze()} {
		for _, c := range shared {
			if _, err := open([]byte(strings.Replace(sound, c[0], c[1], 1))); err == nil ||
				!strings.Contains(err.Error(), c[2]) {
				t.Errorf("%s: got %v, want %q", c[1], err, c[2])
			}
		}
	}
	if _, err := open([]byte(strings.Replace(flyMaze(), `"hidden":0,`, ``, 1))); err == nil ||
		!strings.Contains(err.Error(), "hidden 12") {
		t.Errorf("without hidden: got %v", err)
	}
	circuit, _ := graph.Synthetic().Encode()
	if _, err := open(circuit); err == nil || !strings.Contains(err.Error(), "this is a circuit") {
		t.Errorf("a circuit: got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(fixture(f)))
	f.Add([]byte(flyMaze()))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkpoint, err := open(data)
		if err != nil {
			return
		}
		encoded, _ := checkpoint.Encode()
		if again, err := open(encoded); err != nil || again.Digest() != checkpoint.Digest() {
			t.Errorf("an accepted checkpoint does not survive saving: %v", err)
		}
	})
}

func TestACheckpointKeepsItsGameAndAssumptions(t *testing.T) {
	task := play.NewTask(setting.Defaults[pong.Settings](), job.Refer(graph.Synthetic()))
	values := map[string]string{"paddleHeight": "0.4", "gain": "0.7", "senseSeed": "3"}
	if err := setting.Apply(&task, values); err != nil {
		t.Fatal(err)
	}
	task.Silenced = "90"
	saved, _ := checkpoint.Untrained(task)
	encoded, _ := saved.Encode()
	read := parse(t, string(encoded))
	if !maps.Equal(setting.Texts(read.Task), setting.Texts(task)) || read.Task.Silenced != "90" ||
		read.Readout.Actions != 2 {
		t.Errorf("it came back as %+v", read)
	}
	for _, c := range [][3]string{
		{`"paddleHeight":0.4,`, ``, "task.rules.paddleHeight is missing"}, {`"gain":0.7,`, ``, "gain is missing"},
		{`"game":"pong"`, `"game":"exec:true"`, "unknown game"}, {`"silenced":"90"`, `"silenced":"LC4"`, "LC4"},
	} {
		if _, err := open([]byte(strings.Replace(string(encoded), c[0], c[1], 1))); err == nil ||
			!strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
	if _, _, err := checkpoint.ParseMaze(encoded, nil, senses.Pathway{}); err == nil ||
		!strings.Contains(err.Error(), "Pong") {
		t.Errorf("where only the maze is played: %v", err)
	}
}
