package arrowfile

import (
	"encoding/binary"
	"errors"
	"io"

	"github.com/apache/arrow-go/v18/arrow/ipc"
	flatbuffers "github.com/google/flatbuffers/go"
)

// Slots in the tables of Arrow's metadata, from its File.fbs, Schema.fbs and Message.fbs.
const (
	footerSchema, footerDictionaries, footerBatches = 6, 8, 10
	schemaFields, schemaNotes                       = 6, 8
	fieldChildren, fieldNotes                       = 14, 16
	messageKind, messageHeader, messageNotes        = 6, 8, 12
	dictionaryBatch                                 = 6
	batchBuffers, batchViewBuffers                  = 8, 12
)

const (
	blockBytes       = 24
	maxMetadataBytes = 16 << 20
	// maxSchemaEntries bounds a table's columns, nested ones and notes included.
	maxSchemaEntries = 10_000
)

var errLength = errors.New("its metadata holds an impossible length")

// checkLengths looks at the lengths by which arrow-go allocates before it checks them. One damaged
// byte there asks for over 100 GB, which ends the program with no error to recover. Like arrow-go,
// it panics on offsets that lead outside the metadata.
func checkLengths(file io.ReaderAt, size int64) error {
	tailBytes := int64(4 + len(ipc.Magic))
	tail, err := readMetadata(file, size-tailBytes, tailBytes)
	if err != nil || string(tail[4:]) != string(ipc.Magic) {
		return errors.New("it lacks the closing mark")
	}
	footerBytes := int64(binary.LittleEndian.Uint32(tail))
	data, err := readMetadata(file, size-tailBytes-footerBytes, footerBytes)
	if err != nil {
		return err
	}
	footer, allowance := root(data), maxSchemaEntries
	if !footer.child(footerSchema).fieldsFit(schemaFields, schemaNotes, &allowance) {
		return errLength
	}
	for _, slot := range []flatbuffers.VOffsetT{footerDictionaries, footerBatches} {
		start, count := footer.vector(slot)
		for i := range count {
			block := start + flatbuffers.UOffsetT(i*blockBytes)
			message, err := readMetadata(file, footer.GetInt64(block), int64(footer.GetInt32(block+8)))
			if err != nil {
				return err
			}
			if !messageFits(message) {
				return errLength
			}
		}
	}
	return nil
}

func readMetadata(file io.ReaderAt, offset, length int64) ([]byte, error) {
	if length < 0 || length > maxMetadataBytes {
		return nil, errLength
	}
	data := make([]byte, length)
	_, err := file.ReadAt(data, offset)
	return data, err
}

func messageFits(data []byte) bool {
	// A message follows its length and, since Arrow 0.15, a marker before that.
	switch binary.LittleEndian.Uint32(data) {
	case 0xffffffff:
		data = data[8:]
	case 0:
		return false
	default:
		data = data[4:]
	}
	message := root(data)
	batch := message.child(messageHeader)
	if ipc.MessageType(message.GetByteSlot(messageKind, 0)) == ipc.MessageDictionaryBatch {
		batch = batch.child(dictionaryBatch)
	}
	_, notes := message.vector(messageNotes)
	_, buffers := batch.vector(batchBuffers)
	start, views := batch.vector(batchViewBuffers)
	for i := range views {
		if batch.GetUint64(start+flatbuffers.UOffsetT(8*i)) > uint64(buffers) {
			return false
		}
	}
	return notes <= maxSchemaEntries && buffers <= len(data)
}

type metadata struct{ *flatbuffers.Table }

func root(data []byte) metadata { return metadata{&flatbuffers.Table{Bytes: data}}.at(0) }

func (m metadata) at(pointer flatbuffers.UOffsetT) metadata {
	return metadata{&flatbuffers.Table{Bytes: m.Bytes, Pos: m.Indirect(pointer)}}
}

func (m metadata) child(slot flatbuffers.VOffsetT) metadata {
	return m.at(m.Pos + flatbuffers.UOffsetT(m.Offset(slot)))
}

func (m metadata) vector(slot flatbuffers.VOffsetT) (start flatbuffers.UOffsetT, length int) {
	if offset := flatbuffers.UOffsetT(m.Offset(slot)); offset != 0 {
		return m.Vector(offset), m.VectorLen(offset)
	}
	return 0, 0
}

func (m metadata) fieldsFit(fieldsSlot, notesSlot flatbuffers.VOffsetT, allowance *int) bool {
	start, fields := m.vector(fieldsSlot)
	_, notes := m.vector(notesSlot)
	if *allowance -= fields + notes; *allowance < 0 {
		return false
	}
	for i := range fields {
		if !m.at(start+flatbuffers.UOffsetT(4*i)).fieldsFit(fieldChildren, fieldNotes, allowance) {
			return false
		}
	}
	return true
}
