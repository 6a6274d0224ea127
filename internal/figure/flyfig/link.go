package flyfig

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/brain/readout"
	"github.com/small-brains/small-brains/internal/job/setting"
)

// longestPackedFly lets a link hold four flies within the 8 KB that servers accept.
const longestPackedFly = 1700

// A packedHeader is all of a checkpoint that affects play or further training, but for its parameters.
type packedHeader struct {
	Circuit string `json:"circuit"`
	Pathway string `json:"pathway,omitempty"`
	// Task holds the settings that differ from the defaults.
	Task   map[string]string `json:"task,omitempty"`
	Hidden int               `json:"hidden,omitempty"`
	Method string            `json:"method"`
}

var errDamagedLink = errors.New("the fly in the link is damaged, or the link was cut short")

func init() {
	api.Export("fly.pack", packFly)
	api.Export("fly.unpack", unpackFly)
}

// packFly writes a checkpoint for a link: its header's JSON and its little-endian parameters, each in
// base64url, with a dot between. It gives "" for one that is too large.
func packFly(file api.Bytes) (string, error) {
	checkpoint, err := readout.Parse(file, "")
	if err != nil {
		return "", err
	}
	task := checkpoint.Task
	header, headerErr := json.Marshal(packedHeader{
		task.Wiring.Circuit, task.Senses.Pathway, setting.Changed(task, readout.NewTask("")),
		checkpoint.Readout.Hidden, checkpoint.Training.Method,
	})
	params, paramsErr := binary.Append(nil, binary.LittleEndian, []float32(checkpoint.Readout.Params))
	packed := base64.RawURLEncoding.EncodeToString(header) + "." + base64.RawURLEncoding.EncodeToString(params)
	if len(packed) > longestPackedFly {
		packed = ""
	}
	return packed, errors.Join(headerErr, paramsErr)
}

func unpackFly(packed string) (api.Bytes, error) {
	headerText, paramsText, _ := strings.Cut(packed, ".")
	headerJSON, headerErr := base64.RawURLEncoding.DecodeString(headerText)
	paramBytes, paramsErr := base64.RawURLEncoding.DecodeString(paramsText)
	var header packedHeader
	params := make([]float32, len(paramBytes)/4)
	_, decodeErr := binary.Decode(paramBytes, binary.LittleEndian, params)
	if errors.Join(headerErr, paramsErr, decodeErr, json.Unmarshal(headerJSON, &header)) != nil {
		return nil, errDamagedLink
	}
	checkpoint := readout.Checkpoint{
		Task:     readout.NewTask(header.Circuit),
		Readout:  readout.Readout{Hidden: header.Hidden, Params: params},
		Training: readout.Training{Method: header.Method},
	}
	checkpoint.Task.Senses.Pathway = header.Pathway
	if err := setting.Apply(&checkpoint.Task, header.Task); err != nil {
		return nil, err
	}
	var err error
	if checkpoint.Readout.Inputs, err = checkpoint.Task.Inputs(); err != nil {
		return nil, err
	}
	if checkpoint.Readout.Check() != nil {
		return nil, errDamagedLink
	}
	return checkpoint.Encode()
}
