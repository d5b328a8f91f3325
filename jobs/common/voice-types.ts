import { Field, Float, Int, ObjectType } from 'type-graphql';

@ObjectType('CleaningReport', { description: 'What cleaning did to a voice.' })
class CleaningReportType {
  @Field(() => Float, { nullable: true, description: 'The steady noise that it found; null where there was none.' })
  noiseFloorDbfs!: number | null;

  @Field(() => Float, { description: 'How much quieter the pauses became.' })
  noiseCutDb!: number;

  @Field(() => Float, { description: 'From the quiet phrases to the loud ones, before levelling.' })
  spreadBeforeDb!: number;

  @Field(() => Float, { description: 'The same after it.' })
  spreadAfterDb!: number;

  @Field(() => Int, { description: 'How many were turned down.' })
  sibilants!: number;

  @Field(() => Int, { description: 'How many were turned down.' })
  plosives!: number;
}

@ObjectType('TuningReport', { description: 'What tuning did to a voice.' })
class TuningReportType {
  @Field(() => Int, { description: 'The notes that it found.' })
  notes!: number;

  @Field(() => Int, { description: 'Those that it moved by 10 cents or more.' })
  movedNotes!: number;

  @Field(() => Float, { description: "The mean distance of the notes' centres from their targets, as sung." })
  centsBefore!: number;

  @Field(() => Float, { description: 'The same after tuning.' })
  centsAfter!: number;
}

@ObjectType('VocalReport', { description: 'What the vocal tools did to one voice.' })
export class VocalReportType {
  @Field(() => CleaningReportType, { nullable: true, description: 'Null where it was not cleaned.' })
  cleaning!: CleaningReportType | null;

  @Field(() => TuningReportType, { nullable: true, description: 'Null where it was not tuned.' })
  tuning!: TuningReportType | null;
}

@ObjectType('Alignment', { description: 'Where one recording lies in another.' })
export class AlignmentType {
  @Field(() => Float, { description: 'Where it starts in the other. Under 0, it starts first.' })
  offsetSeconds!: number;

  @Field(() => Boolean, { description: 'False for a best guess.' })
  isSure!: boolean;
}
