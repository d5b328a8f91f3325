import { parseBinary } from 'plist';
import { MAX_NESTING, parsedAs, tooComplex } from './refusals.js';
import { readXmlPlist } from './xml-plist.js';
import type { Element } from '../../core/xml.js';
import { parseXml, refuseEntities } from './xml.js';

/** A file's content, under the one syntax that it is written in. */
export interface ParsedFile {
  json?: unknown;
  plist?: unknown;
  xml?: Element;
  text?: string;
}

export type Syntax = keyof ParsedFile;

function refuseDeep(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return;
  if (depth > MAX_NESTING) throw tooComplex();
  for (const child of Object.values(value)) refuseDeep(child, depth + 1);
}

/** By what the file holds, never by its name. */
export function parseFile(bytes: Buffer): ParsedFile {
  if (bytes.toString('latin1', 0, 6) === 'bplist') return { plist: parsedAs('plist', () => parseBinary(bytes)) };
  const text = new TextDecoder().decode(bytes).trim();
  if (/^[{[]/.test(text)) {
    const json: unknown = parsedAs('JSON', () => JSON.parse(text));
    refuseDeep(json);
    return { json };
  }
  if (!text.startsWith('<')) return { text };
  refuseEntities(text);
  const xml = parseXml(text);
  return xml.tag === 'plist' ? { plist: readXmlPlist(xml) } : { xml };
}
