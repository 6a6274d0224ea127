package setting

import "fmt"

// Changed gives, as text that [Apply] accepts, each setting whose value differs from that in base.
func Changed[T any](settings, base T) map[string]string {
	changed := map[string]string{}
	for _, s := range Declared(settings) {
		if text := fmt.Sprint(s.field(&settings)); text != fmt.Sprint(s.field(&base)) {
			changed[s.Name] = text
		}
	}
	return changed
}
