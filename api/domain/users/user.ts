import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { PlanId } from '../plans/plans.js';

export const ROLES = ['user', 'admin'] as const;
export type Role = (typeof ROLES)[number];

@Entity('users')
@ObjectType('User', { description: 'An account. Only its owner and admins are ever given one.' })
export class User {
  @PrimaryGeneratedColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('text')
  @Field(() => String, { description: 'The name that others see.' })
  nickname!: string;

  @Column('text', { nullable: true })
  @Field(() => String, { nullable: true, description: 'The login address; null for a Kakao account.' })
  email!: string | null;

  /** Only an account that was made while mail was on starts so. */
  @Column('boolean')
  isEmailUnconfirmed!: boolean;

  /** The notices that it has turned off. */
  @Column('text', { array: true })
  mutedMail!: string[];

  @Column('text', { nullable: true })
  passwordHash!: string | null;

  @Column('text', { nullable: true })
  @Field(() => String, { nullable: true, description: 'The Kakao id, as text since it has 64 bits.' })
  kakaoId!: string | null;

  @Column('text', { nullable: true })
  @Field(() => String, { nullable: true, description: 'The address of the profile picture.' })
  profileImage!: string | null;

  @Column('text')
  @Field(() => String, { description: '`user` or `admin`.' })
  role!: Role;

  /** Read it through `planOf`, which knows about `planEndsAt`. */
  @Column('text')
  plan!: PlanId;

  /** Plan credits come on each monthly anniversary of this. */
  @Column('timestamptz', { nullable: true })
  planStartedAt!: Date | null;

  @Column('timestamptz', { nullable: true })
  @Field(() => Date, { nullable: true, description: 'When the plan ends unless renewed; null where it has no end.' })
  planEndsAt!: Date | null;

  /** When the month that was last granted its credits ends. */
  @Column('timestamptz', { nullable: true })
  planCreditsUntil!: Date | null;

  /** When the sweep deletes the account, unless its owner logs in first. */
  @Column('timestamptz', { nullable: true })
  removalAt!: Date | null;

  /** How Toss knows this user. Random, so that it says nothing of them. */
  @Column('uuid')
  customerKey!: string;

  @Column('boolean')
  @Field(() => Boolean, { description: "This account has redeemed a friend's code, which it can do once." })
  isReferred!: boolean;

  @Column('text')
  @Field(() => String, { description: 'The code to give to friends.' })
  referralCode!: string;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When the account was made.' })
  createdAt!: Date;
}
