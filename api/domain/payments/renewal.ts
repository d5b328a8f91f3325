import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { BillingPeriod, PlanId } from '../plans/plans.js';
import { BillingPeriodEnum } from './payment.js';

@Entity('renewals')
@ObjectType('Renewal', { description: "A user's standing order to renew their plan by a stored card." })
export class Renewal {
  @PrimaryColumn('uuid')
  userId!: string;

  @Column('text')
  billingKey!: string;

  @Column('text')
  @Field(() => String, { description: 'The plan that the next payment buys.' })
  plan!: PlanId;

  @Column('text')
  @Field(() => BillingPeriodEnum, { description: 'For how long.' })
  period!: BillingPeriod;

  @Column('boolean')
  @Field(() => Boolean, { description: 'False once cancelled; the plan then ends with its period.' })
  isActive!: boolean;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When the next payment is due.' })
  chargeAt!: Date;

  @Column('integer')
  @Field(() => Int, { description: 'How often in a row the card was declined.' })
  failures!: number;
}
