import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { enumOf } from '../enum-of.js';

export const CouponType = enumOf('CouponType', 'What a coupon gives.', {
  SECRET: 'Credits.',
  DISCOUNT: 'A lower price for the next payment.',
});
export type CouponType = keyof typeof CouponType;

@ObjectType('CouponTerms', { description: 'What a coupon gives.' })
abstract class CouponTerms {
  @PrimaryGeneratedColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('text')
  @Field(() => String, { description: 'Its code, in capitals.' })
  code!: string;

  @Column('text')
  @Field(() => CouponType, { description: 'Its kind.' })
  type!: CouponType;

  @Column('integer')
  @Field(() => Int, { description: 'The bonus credits that it gives.' })
  creditBonus!: number;

  @Column('double precision')
  @Field(() => Float, { description: 'The share taken off the next payment, from 0 to 0.99.' })
  discountRate!: number;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was made or redeemed.' })
  createdAt!: Date;
}

@Entity('coupons')
@ObjectType('Coupon', { description: 'A code that each account may redeem once.' })
export class Coupon extends CouponTerms {
  @Column('timestamptz')
  @Field(() => Date, { description: 'When it can no longer be redeemed.' })
  expiresAt!: Date;

  @Column('integer')
  @Field(() => Int, { description: 'How many accounts have redeemed it.' })
  redemptions!: number;
}

/** A copy of the terms, so that deleting a coupon takes nothing from those who redeemed it. */
@Entity('coupon_redemptions')
@ObjectType('CouponRedemption', { description: 'A coupon that the user has redeemed.' })
export class CouponRedemption extends CouponTerms {
  @Column('uuid')
  couponId!: string;

  @Column('uuid')
  userId!: string;

  @Column('boolean')
  @Field(() => Boolean, { description: 'Its discount still waits for a payment.' })
  isDiscountPending!: boolean;
}
