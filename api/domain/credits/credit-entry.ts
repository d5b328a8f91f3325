import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { enumOf } from '../enum-of.js';
import { CREDIT_SOURCES } from './credit-grant.js';

export const CreditReason = enumOf('CreditReason', 'Why credits came or went.', {
  ...CREDIT_SOURCES,
  SPEND: 'Reserved for a job.',
  REFUND: 'Returned by a job that failed or was cancelled.',
  EXPIRY: 'Left unspent past their date.',
  DEDUCTION: 'Taken by an admin.',
  PLAN_ENDED: 'Taken with a plan that was refunded or replaced.',
});
export type CreditReason = keyof typeof CreditReason;

@Entity('credit_entries')
@ObjectType('CreditEntry', { description: 'One line of the credit ledger, which is only ever added to.' })
export class CreditEntry {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid')
  accountId!: string;

  @Column('uuid')
  grantId!: string;

  @Column('integer')
  @Field(() => Int, { description: 'Credits gained, or spent where negative.' })
  amount!: number;

  @Column('text')
  @Field(() => CreditReason, { description: 'Why.' })
  reason!: CreditReason;

  @Column('uuid', { nullable: true })
  @Field(() => ID, { nullable: true, description: 'The job that it paid for.' })
  jobId!: string | null;

  @Column('text', { nullable: true })
  @Field(() => String, { nullable: true, description: "The tool, plan or coupon concerned, or an admin's reason." })
  note!: string | null;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When.' })
  createdAt!: Date;
}
