// Package training is what the page asks of Go to train flies (train.go, retrain.go) and to have two
// play the same courses (contest.go).
package training
