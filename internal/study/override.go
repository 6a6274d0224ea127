package study

import (
	"maps"
	"slices"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// An override is how a request's settings bear on one condition.
type override struct {
	// taken holds those that are in force. Contested holds those of them that other conditions set for themselves, so
	// that this one's name may no longer be true: under feedback=none, "both" gets no feedback.
	taken, contested map[string]string
}

// overrides finds out, by condition name, where a request's settings are in force.
func overrides(study *Study, request Request) (map[string]override, error) {
	if len(request.Set) == 0 {
		return nil, nil
	}
	conditions, err := study.Conditions(request) // afresh, since starting a trial may affect its fellows
	if err != nil {
		return nil, err
	}
	found, owners, refusers := map[string]override{}, map[string]int{}, map[string]int{}
	for _, condition := range conditions {
		trial, err := condition.Start(request.Seed)
		if err != nil {
			continue // it fails again when its turn comes, if it is among those asked for
		}
		taken := maps.Clone(request.Set)
		for name, text := range request.Set {
			for ownName, ownText := range trial.Own {
				if !setting.SameName(name, ownName) {
					continue
				}
				if owners[name]++; ownText != text {
					refusers[name]++
					delete(taken, name)
				}
			}
		}
		found[condition.Name] = override{taken, maps.Clone(taken)}
	}
	for _, o := range found {
		maps.DeleteFunc(o.contested, func(name, _ string) bool {
			return owners[name] == 0 || owners[name] == len(found) && refusers[name] == 0
		})
	}
	return found, nil
}

// UnusedSettings names those of the request's settings that no condition of the run takes.
func (r *Run) UnusedSettings() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r.request.Set)), func(name string) bool {
		return slices.ContainsFunc(r.conditions, func(c Condition) bool {
			o, known := r.overrides[c.Name]
			_, taken := o.taken[name]
			return taken || !known
		})
	})
}
