import { AudioError } from '../../core/audio-error.js';
import { declaresEntities, type Element, readXmlRoot } from '../../core/xml.js';
import { damaged, MAX_NESTING, tooComplex } from './refusals.js';

export function refuseEntities(text: string): void {
  if (declaresEntities(text)) throw new AudioError('PRESET_HAS_ENTITIES', 'XML entities are not accepted');
}

export function parseXml(text: string): Element {
  try {
    const root = readXmlRoot(text, MAX_NESTING);
    if (root) return root;
  } catch (error) {
    if (/nested/i.test((error as Error).message)) throw tooComplex();
  }
  throw damaged('XML');
}
