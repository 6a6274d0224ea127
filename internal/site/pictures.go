package site

import (
	"bytes"
	"context"
	"image/png"
	"io/fs"

	"github.com/small-brains/small-brains/internal/scene"
)

const (
	iconFile = "favicon.svg"
	cardFile = "card.png"
)

// addPictures adds the icon, and the card that link previews show.
func (b *builder) addPictures(context.Context) (err error) {
	var card bytes.Buffer
	if err := png.Encode(&card, scene.Card()); err != nil {
		return err
	}
	b.Files[cardFile] = card.Bytes()
	b.Files[iconFile], err = fs.ReadFile(b.source, "public/"+iconFile)
	return err
}
