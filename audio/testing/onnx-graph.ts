import { writeFileSync } from 'node:fs';
import { SCNET_BINS, SCNET_COLUMNS } from '../core/separation/scnet-stft.js';
import { SEGMENT_FRAMES } from '../core/separation/segments.js';

// Just enough of protobuf, and of onnx.proto's field numbers, for a graph of multiplications.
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

function constant(name: string, shape: number[], values: number[]): number[] {
  const bytes = [...new Uint8Array(Float32Array.from(values).buffer)];
  return nested(5, ...shape.map((size) => integer(1, size)), integer(2, FLOAT), text(8, name), nested(9, bytes));
}

const node = (operator: string, inputs: string[], output: string, ...rest: number[][]): number[] =>
  nested(1, ...inputs.map((input) => text(1, input)), text(2, output), text(4, operator), ...rest);

function saveGraph(file: string, ...parts: number[][]): string {
  const graph = nested(7, text(2, 'gains'), ...parts);
  writeFileSync(file, Uint8Array.from([...integer(1, 8), ...graph, ...nested(8, integer(2, 13))]));
  return file;
}

/** A model of Demucs's "STFT inside" shape, whose every stem is the mix times one of `gains`. */
export const saveGainModel = (file: string, gains: number[]): string =>
  saveGraph(
    file,
    node('Mul', ['mix', 'gains'], 'stems'),
    constant('gains', [1, gains.length, 1, 1], gains),
    port(11, 'mix', [1, 2, SEGMENT_FRAMES]),
    port(12, 'stems', [1, gains.length, 2, SEGMENT_FRAMES]),
  );

/** A model of SCNet's shape. Each of its four sources is the mix times that source's gain at each frequency. */
export function saveFilterModel(file: string, gainAt: (source: number, hz: number) => number): string {
  const sources = ['0', '1', '2', '3'];
  const gainsOf = (source: number) =>
    Array.from({ length: SCNET_BINS }, (_, bin) => gainAt(source, (bin * 44_100) / 4096));
  const INTEGER_ATTRIBUTE = 2;
  return saveGraph(
    file,
    ...sources.map((source) => node('Mul', ['mix_spec', `gains${source}`], source)),
    node('Concat', sources, 'stems_spec', nested(5, text(1, 'axis'), integer(3, 1), integer(20, INTEGER_ATTRIBUTE))),
    ...sources.map((source, at) => constant(`gains${source}`, [SCNET_BINS, 1], gainsOf(at))),
    port(11, 'mix_spec', [1, 4, SCNET_BINS, SCNET_COLUMNS]),
    port(12, 'stems_spec', [1, 16, SCNET_BINS, SCNET_COLUMNS]),
  );
}
