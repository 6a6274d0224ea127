// Package toys is what the figures of one-idea models ask of Go: surprise, one state and one synapse
// (dish.go), the triangle of three chances, and the search of a valley.
package toys
