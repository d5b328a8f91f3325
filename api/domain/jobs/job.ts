import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { WITH_ARRANGEMENTS } from '../arrangement-columns.js';
import { enumOf, meaningsOf } from '../enum-of.js';
import type { ErrorDetails } from '../errors.js';
import { JOB_KINDS, type JobKind } from '../plans/job-kinds.js';
import { type Account, accountBehind } from '../users/visitors.js';

export const JobStatus = enumOf('JobStatus', 'Where a job stands.', {
  QUEUED: 'It waits for its turn.',
  RUNNING: 'A worker has it.',
  COMPLETED: 'It has a result.',
  FAILED: 'It ended with an `errorCode`, and its credits are back.',
  CANCELLED: 'It was stopped, and its credits are back.',
});
export type JobStatus = keyof typeof JobStatus;
export const UNFINISHED: JobStatus[] = ['QUEUED', 'RUNNING'];

export const JobKindEnum = enumOf('JobKind', 'The tool that a job runs.', meaningsOf(JOB_KINDS));

export const JobOrigin = enumOf('JobOrigin', 'How a job relates to earlier ones.', {
  ORIGINAL: 'It stands alone.',
  REVISION: 'A free revision of a result.',
  EXPORT: 'A result in another format.',
});
export type JobOrigin = keyof typeof JobOrigin;

export const jobTopic = (jobId: string): string => `job:${jobId.toLowerCase()}`;
/** Announced once, unlike the job's own topic. */
export const jobEndTopic = (jobId: string): string => `job-end:${jobId.toLowerCase()}`;

/** What is known of a result's opening, whose samples are a blob. */
export interface JobPreview {
  durationSeconds: number;
  integratedLufs: number;
  waveform: number[];
}

@Entity('jobs')
@ObjectType('Job', { description: 'One run of a tool, from the queue to its result.' })
export class Job<Input extends object = object, Report extends object = object> {
  @PrimaryColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid')
  ownerId!: string;

  /** For a visitor's job, the pseudonym of the address whose places it takes. */
  @Column('uuid', { nullable: true })
  submittedFrom!: string | null;

  @Column('text')
  idempotencyKey!: string;

  @Column('text')
  @Field(() => JobKindEnum, { description: 'Its tool.' })
  kind!: JobKind;

  @Column('text')
  @Field(() => JobOrigin, { description: 'How it came about.' })
  origin!: JobOrigin;

  /** The paid job whose free revisions this one shares; its own id where it is that job. */
  @Column('uuid')
  familyId!: string;

  @Column('integer')
  @Field(() => Int, {
    description: 'Counts, from 1, the results that this tool has made of the same upload. Another format keeps it.',
  })
  versionNumber!: number;

  @Column('text')
  @Field(() => String, { description: 'The name of the song or project.' })
  title!: string;

  /** What its workflow needs, by kind. Stored jobs outlive releases, so a shape may only gain optional fields. */
  @Column('jsonb', { transformer: WITH_ARRANGEMENTS })
  input!: Input;

  @Column('uuid', { array: true })
  inputAudioIds!: string[];

  @Column('uuid', { nullable: true })
  sourceId!: string | null;

  @Column('uuid', { nullable: true })
  referenceId!: string | null;

  @Column('text')
  @Field(() => String, { description: 'The id of the format that it delivers.' })
  outputFormat!: string;

  @Column('integer')
  @Field(() => Int, { description: 'The credits reserved for it, which come back if it fails or is cancelled.' })
  cost!: number;

  @Column('text')
  @Field(() => JobStatus, { description: 'Where it stands.' })
  status!: JobStatus;

  @Column('text', { nullable: true })
  @Field(() => String, { nullable: true, description: 'What it is doing now, while it runs.' })
  stage!: string | null;

  @Column('integer')
  @Field(() => Int, { description: 'The share of the work that is done, from 0 to 100.' })
  progress!: number;

  @Column('integer')
  @Field(() => Int, { description: 'Grows with each change, so that a stale copy can be told from a fresh one.' })
  version!: number;

  @Column('uuid', { nullable: true })
  outputId!: string | null;

  @Column('jsonb', { nullable: true, transformer: WITH_ARRANGEMENTS })
  report!: Report | null;

  @Column('jsonb', { nullable: true })
  preview!: JobPreview | null;

  /** The database counts each write of `input`, `report` or `preview` here. */
  @Column('integer')
  detailsVersion!: number;

  @Column('text', { nullable: true })
  @Field(() => String, { nullable: true, description: 'Why it failed, as an error code.' })
  errorCode!: string | null;

  @Column('jsonb', { nullable: true })
  @Field(() => GraphQLJSONObject, { nullable: true, description: 'The values that go with the error code.' })
  errorDetails!: ErrorDetails | null;

  /** When it was given one of its account's places to run in. */
  @Column('timestamptz', { nullable: true })
  dispatchedAt!: Date | null;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was submitted.' })
  createdAt!: Date;

  @Column('timestamptz', { nullable: true })
  @Field(() => Date, { nullable: true, description: 'When it ended.' })
  finishedAt!: Date | null;

  @Column('timestamptz', { nullable: true })
  @Field(() => Date, { nullable: true, description: 'When its files are removed. The entry stays in the history.' })
  expiresAt!: Date | null;
}

export const isExpired = (job: Job, now: Date): boolean => job.expiresAt !== null && job.expiresAt <= now;

export const accountOfJob = (job: Pick<Job, 'ownerId' | 'submittedFrom'>): Account =>
  accountBehind(job.ownerId, job.submittedFrom);

/** A free revision is not: it came with the price of its result. */
export const isFreeWork = ({ cost, origin }: Pick<Job, 'cost' | 'origin'>): boolean =>
  cost === 0 && origin !== 'REVISION';
