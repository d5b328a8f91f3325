import { writeFileSync } from 'node:fs';
import { SEGMENT_FRAMES } from '../core/separation/segments.js';

// Just enough of protobuf, and of onnx.proto's field numbers, for a graph of one multiplication.
const varint = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);
const integer = (field: number, value: number): number[] => [...varint(field << 3), ...varint(value)];
const nested = (field: number, ...parts: number[][]): number[] => [
  ...varint((field << 3) | 2),
  ...varint(parts.flat().length),
  ...parts.flat(),
];
const text = (field: number, value: string): number[] => nested(field, [...Buffer.from(value)]);
const FLOAT = 1;

function port(field: number, name: string, shape: number[]): number[] {
  const dimensions = shape.map((size) => nested(1, integer(1, size)));
  return nested(field, text(1, name), nested(2, nested(1, integer(1, FLOAT), nested(2, ...dimensions))));
}

/** A model of the "STFT inside" shape, whose every stem is the mix times one of `gains`. */
export function saveGainModel(file: string, gains: number[]): string {
  const dimensions = [1, gains.length, 1, 1].map((size) => integer(1, size));
  const values = [...new Uint8Array(Float32Array.from(gains).buffer)];
  const graph = nested(
    7,
    nested(1, text(1, 'mix'), text(1, 'gains'), text(2, 'stems'), text(4, 'Mul')),
    text(2, 'gains'),
    nested(5, ...dimensions, integer(2, FLOAT), text(8, 'gains'), nested(9, values)),
    port(11, 'mix', [1, 2, SEGMENT_FRAMES]),
    port(12, 'stems', [1, gains.length, 2, SEGMENT_FRAMES]),
  );
  writeFileSync(file, Uint8Array.from([...integer(1, 8), ...graph, ...nested(8, integer(2, 13))]));
  return file;
}
