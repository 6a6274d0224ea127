// Package toys is what the figures of one-idea models ask of Go: surprise, one state and one synapse
// (dish.go), and the triangle of three chances.
package toys
