package tables

import (
	"fmt"
	"slices"
	"strings"

	"github.com/small-brains/small-brains/internal/graph"
)

// UnknownTransmitter is the transmitter of a cell for which the tables give none.
const UnknownTransmitter = "unknown"

// transmitters lists each one's sign, as is usual for flies, and its spellings after its name.
var transmitters = []struct {
	sign      int
	spellings string
}{
	{+1, "acetylcholine ach cholinergic"},
	{-1, "gaba gabaergic"},
	{-1, "glutamate glu glut glutamatergic"},
	{0, "dopamine da dop dopaminergic"},
	{0, "serotonin ser 5ht serotonergic"},
	{0, "octopamine oct oa octopaminergic"},
	{0, "histamine his hist ha histaminergic"},
	{0, "tyramine tyr ta"},
	{0, "glycine gly"},
	{0, "neuropeptide peptide peptidergic"},
	{0, "unclear uncertain"},
	{0, "other neither"},
	{0, UnknownTransmitter + " unk none na ?"},
	{+1, "excitatory exc"},
	{-1, "inhibitory inh"},
}

// Transmitter gives the name and the sign of a transmitter, however it is spelt. Several, as in "ACh, serotonin", have
// the sign of those that have one if they agree. A spelling that is not known comes back in lower case with an error,
// since a slip must not pass for a transmitter without a sign.
func Transmitter(text string) (name string, sign int, err error) {
	var names []string
	var excites, inhibits int
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;+/|[]'\"", r) }) {
		spelling, known := graph.FoldName(part), false
		for _, transmitter := range transmitters {
			if spellings := strings.Fields(transmitter.spellings); slices.Contains(spellings, spelling) {
				names, known = append(names, spellings[0]), true
				excites, inhibits = max(excites, transmitter.sign), min(inhibits, transmitter.sign)
			}
		}
		if !known && spelling != "" {
			return strings.ToLower(text), 0,
				fmt.Errorf("%.40q is not a known transmitter, such as acetylcholine, GABA, Glu or unclear", text)
		}
	}
	if len(names) == 0 {
		return UnknownTransmitter, 0, nil
	}
	return strings.Join(names, "+"), excites + inhibits, nil
}
