// Package extending holds the examples of docs/extending.md, as tests: a whole game in game_test.go, and a whole
// teacher in teacher_test.go. Nothing else in the program knows of either.
package extending
