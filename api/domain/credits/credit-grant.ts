import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { enumOf } from '../enum-of.js';

export const CREDIT_SOURCES = {
  DAILY: "The day's free credits.",
  PLAN: "A plan's month.",
  REFERRAL: 'A referral code, for either side.',
  COUPON: 'A coupon.',
  ADMIN: 'Given by an admin.',
};
export type CreditSource = keyof typeof CREDIT_SOURCES;

const CreditSourceEnum = enumOf('CreditSource', 'Where credits came from.', CREDIT_SOURCES);

@Entity('credit_grants')
@ObjectType('CreditGrant', { description: 'Credits that came together and expire together.' })
export class CreditGrant {
  @PrimaryGeneratedColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid')
  accountId!: string;

  /** Names the reason, so that granting twice for it counts once. */
  @Column('text')
  key!: string;

  @Column('text')
  @Field(() => CreditSourceEnum, { description: 'Where they came from.' })
  source!: CreditSource;

  @Column('integer')
  @Field(() => Int, { description: 'How many came.' })
  amount!: number;

  /** The sum of its entries. A trigger keeps it, and a constraint holds it between zero and `amount`. */
  @Column({ type: 'integer', insert: false, update: false })
  @Field(() => Int, { description: 'How many are left.' })
  remaining!: number;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When they expire.' })
  expiresAt!: Date;

  /** The sweep has dealt with its expiry. */
  @Column('boolean')
  isClosed!: boolean;
}
