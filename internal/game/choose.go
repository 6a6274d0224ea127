package game

import (
	"fmt"
	"maps"
	"reflect"

	"github.com/small-brains/small-brains/internal/job/setting"
)

// A Catalogue declares the choice of a game and the settings of every game, for a command's flags or a page's controls.
type Catalogue struct {
	Game string `json:"game" default:"maze" label:"Game" help:"what is played: a name such as maze, pong or arena, or exec:COMMAND for a program of your own"`
	// Games is a struct that holds each game's settings under its name.
	Games any `json:"-"`
}

// NewCatalogue lists the registered games.
func NewCatalogue() Catalogue {
	var fields []reflect.StructField
	for i, name := range Names() {
		fields = append(fields, reflect.StructField{
			Name: fmt.Sprint("Game", i), Type: reflect.TypeOf(registry[name]),
			Tag: reflect.StructTag(`json:"` + name + `"`),
		})
	}
	catalogue := Catalogue{Games: reflect.New(reflect.StructOf(fields)).Elem().Interface()}
	setting.Reset(&catalogue)
	return catalogue
}

// Sift takes the choice of game out of some values, and any settings that only other games have. It says whose each
// of those was, by name.
func Sift(values map[string]string, chosen Settings) (kept, owners map[string]string) {
	kept, owners = maps.Clone(values), map[string]string{}
	delete(kept, "game")
	own := setting.Texts(chosen)
	for _, other := range registry {
		for name := range setting.Texts(other) {
			_, given := kept[name]
			if _, isOwn := own[name]; given && !isOwn {
				owners[name] = other.Spec().Title
				delete(kept, name)
			}
		}
	}
	return kept, owners
}
