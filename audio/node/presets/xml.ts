import { XMLParser } from 'fast-xml-parser';
import { AudioError } from '../../core/audio-error.js';
import { damaged, MAX_NESTING, tooComplex } from './refusals.js';

export interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

type Node = Record<string, unknown>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  // Without it, numeric references such as &#44032; stay as written.
  htmlEntities: true,
  maxNestedTags: MAX_NESTING,
});

function toElements(nodes: Node[]): Element[] {
  return nodes.flatMap(({ ':@': attributes = {}, ...node }) => {
    const [[tag, children]] = Object.entries(node);
    if (!Array.isArray(children)) return [];
    const text = children.map((child: Node) => child['#text'] ?? '').join('');
    return { tag, attributes: attributes as Element['attributes'], children: toElements(children), text };
  });
}

/** A declared entity can name a file or multiply itself, and no preset has one. */
export function refuseEntities(text: string): void {
  if (/<!ENTITY/i.test(text)) throw new AudioError('PRESET_HAS_ENTITIES', 'XML entities are not accepted');
}

export function parseXml(text: string): Element {
  try {
    // Real files can have stray bytes after their root, which their own programs ignore.
    const [root] = toElements(parser.parse(text.slice(0, text.lastIndexOf('>') + 1), true) as Node[]);
    if (root) return root;
  } catch (error) {
    if (/nested/i.test((error as Error).message)) throw tooComplex();
  }
  throw damaged('XML');
}

export const childOf = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((parent, tag) => parent?.children.find((child) => child.tag === tag), element);
