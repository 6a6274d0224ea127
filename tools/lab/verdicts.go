package main

import (
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"github.com/small-brains/small-brains/internal/study"
)

// verdictsText gives a ladder's verdicts in plain words, and the rungs that it skipped. It is empty for another study.
func verdictsText(result study.Result) (text string) {
	for _, finding := range result.Conditions {
		if finding.Judgement != nil {
			text += "\n" + wrapped("", strings.TrimSpace(finding.Label+". "+finding.Asks)) +
				wrapped("  ", finding.Judgement.Words)
		}
	}
	for _, skipped := range result.Skipped {
		text += "\n" + wrapped("", "Skipped "+skipped.Name+": "+skipped.Skipped+", so it would be the measured graph.")
	}
	if result.Conclusion != "" {
		text += "\n" + wrapped("", "Verdict: "+result.Conclusion)
	}
	return text
}

// wrapped is a paragraph, broken into lines for a terminal.
func wrapped(indent, paragraph string) string {
	const width = 100
	return indent + strings.ReplaceAll(wordwrap.WrapString(paragraph, width), "\n", "\n"+indent) + "\n"
}
