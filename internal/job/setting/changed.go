package setting

import "maps"

// Changed gives, as text that [Apply] accepts, each setting whose value differs from that in base.
func Changed[T any](settings, base T) map[string]string {
	changed, usual := Texts(settings), Texts(base)
	maps.DeleteFunc(changed, func(name, text string) bool { return text == usual[name] })
	return changed
}
