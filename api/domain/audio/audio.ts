import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { AUDIO_WARNINGS, type AudioWarning } from '../../../audio/core/analysis.js';
import { enumOf } from '../enum-of.js';

export const AudioWarningEnum = enumOf('AudioWarning', 'Something worth knowing about a file.', AUDIO_WARNINGS);

export const AudioKind = enumOf('AudioKind', 'What a stored file holds.', ['AUDIO', 'MIDI', 'ARCHIVE']);
export type AudioKind = keyof typeof AudioKind;

@Entity('audio')
@ObjectType('Audio', { description: 'A stored file, uploaded or rendered. It is checked and measured once.' })
export class Audio {
  @PrimaryColumn('uuid')
  @Field(() => ID, { description: 'The id that jobs take.' })
  id!: string;

  @Column('uuid')
  ownerId!: string;

  @Column('text')
  @Field(() => String, { description: 'Its file name.' })
  name!: string;

  @Column('text')
  @Field(() => AudioKind, { description: 'Only tracks take MIDI, which has no rate, channels or loudness.' })
  kind!: AudioKind;

  @Column('bigint')
  @Field(() => Float, { description: 'Its size.' })
  sizeBytes!: number;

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

  /** With nothing holding it, a file is removed a day after this. */
  @Column('timestamptz')
  touchedAt!: Date;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was stored.' })
  createdAt!: Date;
}
