import { damaged } from './refusals.js';
import { childOf, type Element } from '../../core/xml.js';

function valueOf({ tag, text }: Element): unknown {
  if (tag === 'string') return text;
  if (tag === 'integer' || tag === 'real') return Number(text);
  if (tag !== 'data') return undefined;
  // Decoding passes over a stray character, which would shift every value after it.
  if (/[^A-Za-z0-9+/=\s]/.test(text)) throw damaged('plist');
  return Buffer.from(text, 'base64');
}

/** The plain values of a plist's outer dictionary. The plist library would parse again and print its complaints. */
export function readXmlPlist(root: Element): Record<string, unknown> {
  const items = childOf(root, 'dict')?.children ?? [];
  return Object.fromEntries(
    items.flatMap((key, at) => (key.tag === 'key' && items[at + 1] ? [[key.text, valueOf(items[at + 1])]] : [])),
  );
}
