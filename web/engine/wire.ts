// The page's end of the frame format in internal/api/wire.go.
import type { Handle } from "./exports.gen.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

const headerSize = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function frame(message: unknown): Bytes {
	const payloads: [bytes: Uint8Array, offset: number][] = [];
	let payloadSize = 0;
	const json = JSON.stringify(message, (_, value: unknown) => {
		if (!(value instanceof Uint8Array || value instanceof Float32Array)) return value;
		const span = [payloadSize, value.byteLength];
		payloads.push([new Uint8Array(value.buffer, value.byteOffset, value.byteLength), payloadSize]);
		payloadSize += value.byteLength;
		return value instanceof Uint8Array ? { $bytes: span } : { $floats: span };
	});
	const text = encoder.encode(json);
	const framed = new Uint8Array(headerSize + payloadSize + text.length);
	const header = new DataView(framed.buffer);
	header.setUint32(0, payloadSize, true);
	header.setUint32(4, text.length, true);
	for (const [bytes, offset] of payloads) framed.set(bytes, headerSize + offset);
	framed.set(text, headerSize + payloadSize);
	return framed;
}

/** Pictures come sixty a second, and a browser lets over 50 MB of dropped ones pile up, so their memory is reused. */
const spares: Bytes[] = [];
const mostSpares = 6;

/** Offers the memory of a payload that nothing will read again. */
export function recycle(bytes: Bytes): void {
	if (spares.push(bytes) > mostSpares) spares.shift();
}

function copyOf(source: Bytes): Bytes {
	const index = spares.findIndex(({ length }) => length === source.length);
	const [spare] = index < 0 ? [] : spares.splice(index, 1);
	spare?.set(source);
	return spare ?? source.slice();
}

type Span = [offset: number, length: number];
type Marker = { $bytes?: Span; $floats?: Span; $handle?: number };

/** Copies an answer out of the engine's buffer, reporting each handle in it. */
export function unframe(framed: Bytes, onHandle?: (handle: Handle) => void): unknown {
	const header = new DataView(framed.buffer);
	const textStart = headerSize + header.getUint32(0, true);
	const json = decoder.decode(framed.subarray(textStart, textStart + header.getUint32(4, true)));
	const copy = ([offset, length]: Span): Bytes => copyOf(framed.subarray(headerSize + offset).subarray(0, length));

	// Several times quicker than a reviver, which JSON.parse would call for every number.
	const revive = (node: Marker & Record<string, unknown>): unknown => {
		if (node.$bytes) return copy(node.$bytes);
		if (node.$floats) return new Float32Array(copy(node.$floats).buffer);
		if (node.$handle) onHandle?.(node as Handle & Marker);
		for (const key of Object.keys(node)) {
			const child = node[key];
			if (typeof child === "object" && child !== null) node[key] = revive(child as typeof node);
		}
		return node;
	};
	return json.includes('{"$') ? revive(JSON.parse(json)) : JSON.parse(json);
}
