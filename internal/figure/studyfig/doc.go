// Package studyfig is what a figure needs to show a published result. Rerunning it is in package studies,
// which the page fetches only then.
package studyfig
