package main

import (
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/job/setting"
	"github.com/small-brains/small-brains/internal/teacher"
)

// An unusedRule says when some settings can have no effect. The run goes ahead, with a note.
type unusedRule struct {
	// names are settings, or groups of them by their JSON key, with spaces between.
	names string
	// when lists, with spaces between, conditions that must all hold: name=a,b for either value, name!=a for any other.
	when string
	why  string
}

const (
	successBurst = "successBins successDose"
	failureBurst = "failureBins failureDose missNoise missBins missDose"
	unsent       = "that burst is not sent under this feedback"
)

var dishRules = []unusedRule{
	{"arena missNoise missBins missDose", "game=pong", "the game is Pong"},
	{"pong", "game=arena", "the game is the arena"},
	{"bursts culture predictor lesions fixedSurprise swapBursts", "player!=culture", "no culture plays"},
	{"brushDose", "", "only the page has a brush"},
	{"predictor fixedSurprise swapBursts yoked eta kappa sigma", "feedback=none", "no feedback is sent"},
	{"density frozenNoise synchronousNoise noiseU", "feedback=none,pattern", "no noise is sent"},
	{"patternPeriod patternU", "feedback=none,noise", "no pattern is sent"},
	{successBurst, "feedback=none,noise swapBursts=false", unsent},
	{successBurst, "feedback=none,pattern swapBursts=true", unsent},
	{failureBurst, "feedback=none,pattern swapBursts=false", unsent},
	{failureBurst, "feedback=none,noise swapBursts=true", unsent},
	{"missBins missDose", "missNoise=false", "no noise follows a missed shot"},
	{"patternU noiseU", "fixedSurprise=false", "it needs --fixed-surprise"},
	{"predictor", "fixedSurprise=true", "constants replace the predictor"},
}

const (
	circuitSettings = "readoutCells readoutSeed senseSeed gain leak updatesPerDecision cellNoise"
	brainSettings   = "temperature wiring " + circuitSettings
)

// methodRules are for the groups of settings that are named after a method.
func methodRules() (rules []unusedRule) {
	for _, s := range setting.Declared(teacher.Learning{}) {
		if method := s.Path[0]; len(s.Path) > 1 {
			rules = append(rules, unusedRule{s.Name, "method!=" + method, "it belongs to --method " + method})
		}
	}
	return rules
}

var flyRules = append(methodRules(), []unusedRule{
	{brainSettings, "controller=greedy,random,idle,expert", "this controller has no brain"},
	{"silence senseNoise senseDropout", "controller=greedy,random,idle,expert", "this controller uses no senses"},
	{brainSettings, "controller=follow-food,follow-threat,follow-wall,follow-prey,follow-self",
		"this controller has no brain"},
	{"wiringSeed", "wiring=intact,none", "the wiring is not a null model"},
	{circuitSettings, "wiring=none", "there is no circuit"},
	{"readoutSeed", "readoutCells=0", "every readout cell is read"},
	{"foodRange", "foodEncoding=relative", "food is sensed against the best direction"},
	{"foodContrast", "foodEncoding=absolute", "food is sensed by distance"},
	{"threatEncoding", "senses=looming,lookahead", "it applies to classic senses"},
	{"nearDistance", "escapeChannels=none", "this fly has no gate"},
	{"nearDistance", "escapeChannels=auto senses!=classic", "this fly has no gate"},
	{"frightenedTicks ghostEatScore respawnTicks", "powerPellets=false", "ghosts are never frightened"},
	{"ridge", "whiten=false", "nothing is whitened"},
	{"trace", "critic=false", "there is no critic"},
	{"openness", "shaping=0", "it needs --shaping"},
}...)

// unused gives a note for each setting that was given and that, by the rules, has no effect on a run with these
// settings. The notes are keyed by name.
func unused(rules []unusedRule, settings any, given map[string]string) map[string]string {
	notes, texts := map[string]string{}, setting.Texts(settings)
	for _, s := range setting.Declared(settings) {
		if _, isGiven := given[s.Name]; !isGiven {
			continue
		}
		for _, rule := range rules {
			if rule.covers(s) && rule.holds(texts) {
				notes[s.Name] = noEffect("--"+s.Flag(), rule.why)
				break
			}
		}
	}
	return notes
}

func noEffect(what, why string) string { return what + " has no effect: " + why }

func (r unusedRule) covers(s setting.Setting) bool {
	return slices.ContainsFunc(strings.Fields(r.names), func(name string) bool { return slices.Contains(s.Path, name) })
}

// holds is false if a condition names a setting that the command lacks.
func (r unusedRule) holds(texts map[string]string) bool {
	for condition := range strings.FieldsSeq(r.when) {
		name, values, _ := strings.Cut(condition, "=")
		name, negated := strings.CutSuffix(name, "!")
		if text, known := texts[name]; !known || slices.Contains(strings.Split(values, ","), text) == negated {
			return false
		}
	}
	return true
}
