import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { AudioWarning } from '../../../audio/core/meters/analysis.js';
import type { CoverFacts } from '../../../audio/core/release/check.js';
import type { Tags } from '../../../audio/core/release/tag-fields.js';
import { enumOf } from '../enum-of.js';

export const AudioWarningEnum = enumOf<AudioWarning>('AudioWarning', 'Something worth knowing about a file.', {
  INCOMPLETE: 'It holds less audio than it states, so it was cut off or is damaged.',
  CLIPPED: 'Runs of samples sit at full scale.',
  DC_OFFSET: 'The signal is not centred on zero.',
  OUT_OF_PHASE: 'The channels cancel each other in mono.',
  REPAIRED_SAMPLES: 'Samples that were no usable numbers were replaced.',
  MONO: 'It has no stereo image.',
  DOWNMIXED: 'It has more than two channels, and is read as stereo.',
  BAND_LIMITED: 'The top of the spectrum is missing, as after lossy coding.',
  SEVERAL_TRACKS: 'It has several audio tracks, and only the first that has sound is read.',
  FORMAT_CHANGES: 'Its rate or channels change part way, and all of it is read as its start is.',
});

export const AudioKind = enumOf('AudioKind', 'What a stored file holds.', {
  AUDIO: 'Sound.',
  MIDI: 'Notes, for a track.',
  ARCHIVE: 'A ZIP of stems, or of an album.',
  IMAGE: 'A cover.',
});
export type AudioKind = keyof typeof AudioKind;

/** The audio holds its cover. */
export type StoredTags = Tags & { coverId?: string };

@Entity('audio')
@ObjectType('Audio', { description: 'A stored file, uploaded or rendered. It is checked and measured once.' })
export class Audio {
  @PrimaryColumn('uuid')
  @Field(() => ID, { description: 'The id that jobs take.' })
  id!: string;

  @Column('uuid')
  ownerId!: string;

  /** For a visitor's file, the pseudonym of the address whose storage it takes. */
  @Column('uuid', { nullable: true })
  uploadedFrom!: string | null;

  @Column('text')
  @Field(() => String, { description: 'Its file name.' })
  name!: string;

  @Column('text')
  @Field(() => AudioKind, { description: 'Only tracks take MIDI, which has no rate, channels or loudness.' })
  kind!: AudioKind;

  @Column('bigint')
  @Field(() => Float, { description: 'Its size.' })
  sizeBytes!: number;

  /** All its blobs but the playback copies. Null until the sweep has counted a file that release 0.1.0 stored. */
  @Column('bigint', { nullable: true })
  storedBytes!: number | null;

  @Column('double precision')
  @Field(() => Float, { description: 'Its length.' })
  durationSeconds!: number;

  @Column('integer')
  @Field(() => Int, { name: 'sampleRate', description: 'Its sample rate in Hz.' })
  sampleRateHz!: number;

  @Column('integer')
  @Field(() => Int, { description: 'How many channels it has.' })
  channels!: number;

  @Column('double precision', { nullable: true })
  @Field(() => Float, { nullable: true, description: 'BS.1770-4 loudness as stereo; null where silent.' })
  integratedLufs!: number | null;

  @Column('double precision', { nullable: true })
  @Field(() => Float, { nullable: true, description: 'EBU Tech 3342 loudness range; null where silent.' })
  loudnessRangeLu!: number | null;

  @Column('double precision', { nullable: true })
  @Field(() => Float, { nullable: true, description: 'True peak; null where silent.' })
  truePeakDbtp!: number | null;

  @Column('text', { array: true })
  @Field(() => [AudioWarningEnum], { description: 'What the analysis noticed.' })
  warnings!: AudioWarning[];

  /** The tags inside the stored file. Null until they are first read. */
  @Column('jsonb', { nullable: true })
  ownTags!: StoredTags | null;

  /** What a result is downloaded with. They are put around the stored file as it is sent. */
  @Column('jsonb', { nullable: true })
  tags!: StoredTags | null;

  /** What its owner has named the song that it belongs to. */
  @Column('text', { nullable: true })
  songTitle!: string | null;

  /** Only of a cover. */
  @Column('jsonb', { nullable: true })
  picture!: CoverFacts | null;

  /** With nothing holding it, a file is removed a day after this. */
  @Column('timestamptz')
  touchedAt!: Date;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was stored.' })
  createdAt!: Date;
}
