package readout_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/num"
)

func TestSoftmaxAndSampling(t *testing.T) {
	r := num.NewRand(1)
	for range 2000 {
		var scores readout.Votes
		var weights [4]float64
		total, temperature := 0.0, 0.1+r.Float64()
		for d := range scores {
			scores[d] = float32(3 * r.Normal())
			weights[d] = math.Exp(float64(scores[d]) / temperature)
			total += weights[d]
		}
		for d, p := range readout.Softmax(&scores, float32(temperature)) {
			if math.Abs(float64(p)-weights[d]/total) > 1e-5 {
				t.Fatalf("softmax of %v at %v gives %v, want %v", scores, temperature, p, weights[d]/total)
			}
		}
	}
	if got := readout.Softmax(&readout.Votes{-3, -1, -1, -2}, 0); got != (readout.Votes{0, 1, 0, 0}) {
		t.Errorf("at temperature 0: %v", got)
	}
	if got := readout.Softmax(&readout.Votes{-1e13, 1e13, 0, 0}, 1e-28); got[1] != 1 {
		t.Errorf("with huge scores: %v", got)
	}
	for draw, want := range map[float32]string{0.01: "up", 0.26: "down", 0.74: "down", 0.76: "left"} {
		if got := readout.Sample(&readout.Votes{0.25, 0, 0.5, 0.25}, draw); got.String() != want {
			t.Errorf("a draw of %v takes %v, want %s", draw, got, want)
		}
	}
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
	return `{"version":1,"params":[` + strings.Repeat("0.5,", 147) + `1],"championGeneration":7,"championValidation":12.5,
	"circuitSha256":"` + graph.Synthetic().Digest() + `","config":{"seed":3,"hidden":0,"candidates":64,"validationSeeds":[1],
	"rules":{"ghostChase":[0.5],"ghostRelease":[0,50,100],"ghostRestEvery":3,"scatterTicks":40,"chaseTicks":80,"powerPellets":true,
	"frightenedTicks":40,"ghostEatScore":200,"respawnTicks":30,"maxSteps":1000,"foodEncoding":"hybrid","foodRange":40,"foodContrast":3,
	"threatEncoding":"relative","threatRange":12,"threatContrast":3,"randomStart":true,"startGhostDistance":8,"releaseJitter":30,
	"randomMaze":true,"escapeChannels":"proximity","nearDistance":3},
	"objective":{"pellet":10,"ghost":200,"clear":3000,"timeSaved":2,"perStep":-0.5,"caught":500}}}`
}

func parse(t *testing.T, text string) *readout.Checkpoint {
	t.Helper()
	checkpoint, err := readout.Parse([]byte(text), "")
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
	task := c.Task
	if task.Rules.GhostRestEvery != 3 || task.Rules.GhostChase[0] != 0.5 || task.Senses.FoodEncoding != "hybrid" || task.Senses.Set != "classic" ||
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
		{`"maxSteps":1000`, `"maxSteps":0`, "maxSteps"}, {`"maxSteps":1000`, `"maxSteps":1e15`, "maxSteps"}, {`"maxSteps":1000,`, ``, "maxSteps is missing"},
		{`"maxSteps":1000`, `"maxSteps":"many"`, "maxSteps must be a number"}, {`"frightenedTicks":40`, `"frightenedTicks":0`, "frightenedTicks"},
		{`"scatterTicks":40,"chaseTicks":80`, `"scatterTicks":0,"chaseTicks":0`, "chaseTicks"}, {`"foodContrast":3`, `"foodContrast":0`, "foodContrast"},
		{`"startGhostDistance":8`, `"startGhostDistance":99`, "startGhostDistance"}, {`[0,50,100]`, `[]`, "ghostRelease"}, {`[0,50,100]`, `[-1]`, "ghostRelease"},
		{`"ghostChase":[`, `"ghostChase":[1.5,`, "ghostChase"}, {`"threatEncoding":"relative"`, `"threatEncoding":"smell"`, "threatEncoding"},
		{`"caught":500`, `"caught":null`, "caught is null"}, {graph.Synthetic().Digest(), "abc", "custom circuit"},
		{`"escapeChannels":"proximity"`, `"escapeChannels":"pathway"`, "escape pathway"}, {`"params"`, `"params`, "not valid JSON"},
	}
	for _, sound := range []string{fixture(t), flyMaze()} {
		for _, c := range shared {
			if _, err := readout.Parse([]byte(strings.Replace(sound, c[0], c[1], 1)), ""); err == nil || !strings.Contains(err.Error(), c[2]) {
				t.Errorf("%s: got %v, want %q", c[1], err, c[2])
			}
		}
	}
	if _, err := readout.Parse([]byte(strings.Replace(flyMaze(), `"hidden":0,`, ``, 1)), ""); err == nil || !strings.Contains(err.Error(), "hidden 12") {
		t.Errorf("without hidden: got %v", err)
	}
	circuit, _ := graph.Synthetic().Encode()
	if _, err := readout.Parse(circuit, ""); err == nil || !strings.Contains(err.Error(), "this is a circuit") {
		t.Errorf("a circuit: got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(fixture(f)))
	f.Add([]byte(flyMaze()))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkpoint, err := readout.Parse(data, "")
		if err != nil {
			return
		}
		encoded, _ := checkpoint.Encode()
		if again, err := readout.Parse(encoded, ""); err != nil || again.Digest() != checkpoint.Digest() {
			t.Errorf("an accepted checkpoint does not survive saving: %v", err)
		}
	})
}
