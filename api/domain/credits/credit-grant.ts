import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

export const CREDIT_SOURCES = ['DAILY', 'PLAN', 'REFERRAL', 'COUPON', 'ADMIN'] as const;
export type CreditSource = (typeof CREDIT_SOURCES)[number];

/** Credits that came together and expire together. */
@Entity('credit_grants')
export class CreditGrant {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  accountId!: string;

  /** Names the reason, so that granting twice for it counts once. */
  @Column('text')
  key!: string;

  @Column('text')
  source!: CreditSource;

  @Column('integer')
  amount!: number;

  /** The sum of its entries. A trigger keeps it, and a constraint holds it between zero and `amount`. */
  @Column({ type: 'integer', insert: false, update: false })
  remaining!: number;

  @Column('timestamptz')
  expiresAt!: Date;

  /** The sweep has dealt with its expiry. */
  @Column('boolean')
  isClosed!: boolean;
}
