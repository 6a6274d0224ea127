package study

import (
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// owners lists, for each of a request's settings, the conditions that have their own value for it.
type owners map[string][]string

func findOwners(study *Study, request Request) (owners, error) {
	found := owners{}
	if len(request.Set) == 0 {
		return found, nil
	}
	conditions, err := study.Conditions(request) // afresh, since starting a trial may affect its fellows
	for _, condition := range conditions {
		trial, _ := condition.Start(request.Seed) // a failure comes again at the condition's turn
		for name := range request.Set {
			for own := range trial.Own {
				if setting.SameName(name, own) {
					found[name] = append(found[name], condition.Name)
				}
			}
		}
	}
	return found, err
}

// overridden gives the request's settings that a condition takes although others have their own. Its name may then be
// untrue: under feedback=none, "both" gets no feedback.
func (r *Run) overridden(condition string) map[string]string {
	taken := maps.Clone(r.request.Set)
	maps.DeleteFunc(taken, func(name, _ string) bool {
		return len(r.owners[name]) == 0 || slices.Contains(r.owners[name], condition)
	})
	return taken
}

// UnusedSettings names those of the request's settings that no condition of the run takes.
func (r *Run) UnusedSettings() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r.request.Set)), func(name string) bool {
		return slices.ContainsFunc(r.conditions, func(c Condition) bool {
			return !slices.Contains(r.owners[name], c.Name)
		})
	})
}
