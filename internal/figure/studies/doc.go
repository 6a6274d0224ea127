// Package studies reruns a published study in the page.
package studies
