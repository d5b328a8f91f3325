// What covers, vocal treatments and key changes all take.
import { Field, Float, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { MOST_SEMITONES } from '../../audio/core/effects/pitch-shift/definition.js';
import { parseKey } from '../../audio/core/music/key.js';
import { MAX_NOTE_EDITS, MOST_NOTE_MOVE } from '../../audio/core/voice/settings.js';

export const SEMITONES = z.int().min(-MOST_SEMITONES).max(MOST_SEMITONES);
export const SHARE = z.number().min(0).max(1);
export const KEY_NAME = z.string().max(40).refine(parseKey, 'Not a key such as "C major"');
export const NOTE_EDITS = z
  .array(z.object({ seconds: z.number().min(0), pitch: z.int().min(0).max(127).nullable().default(null) }))
  .max(MAX_NOTE_EDITS);

@InputType('NoteEditInput', { description: 'What to do with one note.' })
export class NoteEditInput {
  @Field(() => Float, { description: 'Any moment of the note, from the start of the take.' })
  seconds!: number;

  @Field(() => Int, {
    nullable: true,
    description: `The MIDI note to sing instead, at most ${MOST_NOTE_MOVE} semitones away. Null leaves it as it was sung.`,
  })
  pitch?: number | null;
}
