import { drumDesign } from './drums.js';
import { FAMILIES } from './families.js';
import type { MidiNote } from './song.js';
import type { VoiceDesign } from './voice.js';

const FAMILY_DESIGNS: ((frequencyHz: number) => VoiceDesign)[] = Object.values(FAMILIES);
const PROGRAMS_PER_FAMILY = 8;
/** The amplitude of a sine as strong as the hardest note. A full arrangement then peaks a little under full scale. */
const HELD_LEVEL = 0.13;
/** A note that dies away must start louder to seem as loud. */
const STRUCK_LEVEL = 0.24;

const designs = new Map<number, VoiceDesign>();

function levelled(design: VoiceDesign): VoiceDesign {
  const power = design.partials.reduce((sum, { level }) => sum + Math.max(0, level) ** 2, 0);
  const gain = (design.partials[0].decaySeconds ? STRUCK_LEVEL : HELD_LEVEL) / Math.sqrt(power);
  return { ...design, partials: design.partials.map((partial) => ({ ...partial, level: partial.level * gain })) };
}

/** Notes that sound alike get the same object. */
export function designOf({ drum, program, pitch }: MidiNote): VoiceDesign {
  if (drum) return drumDesign(pitch);
  const family = Math.floor(program / PROGRAMS_PER_FAMILY);
  const key = family * 128 + pitch;
  const design = designs.get(key) ?? levelled(FAMILY_DESIGNS[family](440 * 2 ** ((pitch - 69) / 12)));
  designs.set(key, design);
  return design;
}

/** Until the note is released and gone, or has died away by itself. */
export function soundingSeconds(note: MidiNote): number {
  const { releaseSeconds, partials } = designOf(note);
  const ringSeconds = partials.reduce((longest, { decaySeconds = Infinity }) => Math.max(longest, decaySeconds), 0);
  return Math.min(note.durationSeconds + releaseSeconds, ringSeconds);
}
