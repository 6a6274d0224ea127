package flystudy

import (
	"github.com/small-brains/small-brains/internal/checkpoint"
	"github.com/small-brains/small-brains/internal/game/maze/senses"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/study"
	"github.com/small-brains/small-brains/internal/study/flytrial"
	"github.com/small-brains/small-brains/internal/teacher"
	"github.com/small-brains/small-brains/public"
)

func init() {
	study.Register(study.Study{
		Name: "fly-imitation", Title: "An expert against a score", Question: "How much help is an expert?",
		Method: "Each readout trains from zero for 50,000 decisions and then plays 3,000 held-out courses. The " +
			"expert is a linear readout of the looming senses with no circuit, itself trained by policy gradient " +
			"for 16 million decisions, which are not counted. Senses are looming unless named. Differences are from " +
			"imitation.",
		Replicate: seed, Measures: headlines, UsesCircuit: true,
		Published: study.Size{Replicates: 10, Effort: 1}, Quick: study.Size{Replicates: 2, Effort: 1},
		Conditions: imitationConditions,
	})
	study.Register(study.Study{
		Name: "fly-best", Title: "Our best fly on Fly Maze's task", Question: "How far can classic senses be taken?",
		Method: "A readout with 32 hidden units imitates the expert for 100,000 decisions, and then learns by " +
			"policy gradient up to 32 million. The control has the same training with no circuit. Each is one run, " +
			"from seed 1, chosen on validation courses, and plays the same 3,000 held-out courses. Differences are " +
			"from the best fly.",
		Replicate: block, Measures: headlines, Published: allBlocks, Quick: fewBlocks, UsesCircuit: true,
		Conditions: bestConditions,
	})
}

func imitationConditions(request study.Request) (conditions []study.Condition, _ error) {
	for _, a := range []arm{
		{teacher.Imitate, "Imitation", nil},
		{teacher.PG, "Policy gradient, for as long", values{"method": teacher.PG}},
		{"unfocused", "Imitation, keeping every state", values{"focus": "0"}},
		{senses.Classic, "Imitation, classic senses", values{"senses": senses.Classic}},
		{graph.None, "Imitation, no circuit", noCircuit.values},
	} {
		leg := flytrial.Merged(values{"method": teacher.Imitate}, a.values)
		training := flytrial.Training{Legs: []values{leg}, Decisions: 50_000, Courses: 3000}
		condition := study.Condition{Name: a.name, Label: a.label, Start: training.Starter(request)}
		if a.name != teacher.Imitate {
			condition.Against = teacher.Imitate
		}
		conditions = append(conditions, condition)
	}
	return conditions, nil
}

func bestConditions(request study.Request) ([]study.Condition, error) {
	playing := func(open func(graph.Ref) (*checkpoint.Checkpoint, error)) func(int) (study.Trial, error) {
		return func(seed int) (study.Trial, error) {
			fly, err := open(request.Circuit)
			if err != nil {
				return study.Trial{}, err
			}
			player, err := flytrial.PlayerOf(request, fly, nil)
			return flytrial.Playing(player, flytrial.Block(request, seed, blockSize)), err
		}
	}
	return []study.Condition{
		{Name: "best", Label: "Our best fly", Start: playing(public.Best)},
		{Name: graph.None, Label: "The same, no circuit", Against: "best", Start: playing(public.BestWithNoCircuit)},
		{
			Name: "linear", Label: "The linear fly", Against: "best",
			Start: flytrial.Frozen(request, senses.Classic, nil, blockSize),
		},
	}, nil
}
