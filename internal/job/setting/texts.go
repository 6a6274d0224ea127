package setting

import (
	"fmt"
	"strings"
)

// Texts gives every setting's value in the form that [Set] reads back exactly.
func Texts(settings any) map[string]string {
	texts := map[string]string{}
	for _, s := range Declared(settings) {
		text := fmt.Sprint(s.field(settings))
		if s.Kind == List {
			text = strings.ReplaceAll(strings.Trim(text, "[]"), " ", ",")
		}
		texts[s.Name] = text
	}
	return texts
}

// Group is [Texts] for only the settings under one JSON key.
func Group(settings any, key string) map[string]string {
	texts := Texts(settings)
	for _, s := range Declared(settings) {
		if s.Path[0] != key {
			delete(texts, s.Name)
		}
	}
	return texts
}

// ShellWord makes one word of a text for a POSIX shell.
func ShellWord(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=_"
	if text != "" && strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
