package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
)

// A Handle lets the page keep a live Go object between calls. In a result it holds the object until
// the page releases it; in arguments it arrives with Value filled in.
type Handle[T any] struct{ Value *T }

// Hold makes the handle to return for an object.
func Hold[T any](value *T) Handle[T] { return Handle[T]{value} }

type handleMarker struct {
	ID int `json:"$handle"`
}

var (
	held = map[int]any{}
	// A random start keeps a handle from before a restart from naming another object. JavaScript
	// counts exactly to 2⁵³.
	lastHandle = rand.IntN(1 << 52)
)

// MarshalJSON implements json.Marshaler.
func (h Handle[T]) MarshalJSON() ([]byte, error) {
	lastHandle++
	held[lastHandle] = h.Value
	return json.Marshal(handleMarker{lastHandle})
}

// UnmarshalJSON implements json.Unmarshaler.
func (h *Handle[T]) UnmarshalJSON(encoded []byte) error {
	var marker handleMarker
	if err := json.Unmarshal(encoded, &marker); err != nil {
		return err
	}
	object, live := held[marker.ID]
	if !live {
		return errors.New("a live object was used after its release")
	}
	if h.Value, live = object.(*T); !live {
		return fmt.Errorf("a handle to %T was given for %T", object, h.Value)
	}
	return nil
}

func init() {
	// The result is how many objects are still held, which shows a leak.
	Export("release", func(ids []int) (int, error) {
		for _, id := range ids {
			delete(held, id)
		}
		return len(held), nil
	})
}
