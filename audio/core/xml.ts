import { XMLBuilder, XMLParser } from 'fast-xml-parser';

export interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

type Node = Record<string, unknown>;

const SHAPE = { preserveOrder: true, ignoreAttributes: false, attributeNamePrefix: '' };

function toElements(nodes: Node[]): Element[] {
  return nodes.flatMap(({ ':@': attributes = {}, ...node }) => {
    const [[tag, children]] = Object.entries(node);
    if (!Array.isArray(children)) return [];
    const text = children.map((child: Node) => child['#text'] ?? '').join('');
    return { tag, attributes: attributes as Element['attributes'], children: toElements(children), text };
  });
}

/** A declared entity can name a file or multiply itself. */
export const declaresEntities = (text: string): boolean => /<!ENTITY/i.test(text);

/** Throws the parser's own error for what is not XML, or is nested too deep. */
export function readXmlRoot(text: string, maxNestedTags: number): Element | undefined {
  // Without `htmlEntities`, numeric references such as &#44032; stay as written.
  const options = { ...SHAPE, ignoreDeclaration: true, ignorePiTags: true, parseTagValue: false, htmlEntities: true };
  // Real files can have stray bytes after their root, which their own programs ignore.
  const whole = text.slice(0, text.lastIndexOf('>') + 1);
  return toElements(new XMLParser({ ...options, maxNestedTags }).parse(whole, true) as Node[])[0];
}

export const childOf = (element: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((parent, tag) => parent?.children.find((child) => child.tag === tag), element);

type Child = Element | false | undefined;

/** Attributes that are undefined or null, and children that are false or undefined, are left out. */
export const element = (tag: string, attributes: Record<string, unknown> = {}, children: Child[] = []): Element => ({
  tag,
  attributes: Object.fromEntries(
    Object.entries(attributes).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]])),
  ),
  children: children.filter((child) => !!child),
  text: '',
});

const toNode = ({ tag, attributes, children, text }: Element): Node => ({
  [tag]: text ? [{ '#text': text }] : children.map(toNode),
  ':@': attributes,
});

export function writeXml(root: Element): string {
  const builder = new XMLBuilder({ ...SHAPE, format: true, suppressEmptyNode: true, suppressBooleanAttributes: false });
  // XML has no way to write these two, which a name may hold.
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build([toNode(root)]).trim()}\n`.replace(
    /[\ufffe\uffff]/g,
    '',
  );
}
