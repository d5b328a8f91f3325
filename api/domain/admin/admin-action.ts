import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { enumOf } from '../enum-of.js';

export const AdminActionType = enumOf('AdminActionType', 'What an admin did.', {
  CREDITS_ADDED: 'Gave a user credits.',
  CREDITS_DEDUCTED: "Took some of a user's credits.",
  PLAN_SET: "Set a user's plan.",
  PAYMENT_REFUNDED: 'Asked Toss to refund a payment.',
  ROLE_SET: "Set a user's role.",
  PASSWORD_RESET: "Reset a user's password.",
  COUPON_CREATED: 'Made a coupon.',
  COUPON_DELETED: 'Deleted a coupon.',
  NOTICE_POSTED: 'Posted a notice.',
  NOTICE_EDITED: 'Edited a notice.',
  NOTICE_DELETED: 'Deleted a notice.',
  TICKET_ANSWERED: 'Replied to a ticket.',
  TICKET_STATUS_SET: "Set a ticket's status.",
  COMMENT_REMOVED: 'Removed a comment from a listening link.',
  PRESET_HIDDEN: 'Hid a preset from the gallery.',
  PRESET_SHOWN: 'Showed a hidden preset again.',
  PRESET_PICKED: 'Marked a preset as an artist pick.',
  PRESET_UNPICKED: 'Took the artist pick mark off a preset.',
});
export type AdminActionType = keyof typeof AdminActionType;

export type ActionDetails = Record<string, string | number | null>;

@Entity('admin_actions')
@ObjectType('AdminAction', { description: 'One line of the record of admin actions, which is only ever added to.' })
export class AdminAction {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid', { nullable: true })
  @Field(() => ID, { nullable: true, description: 'Who did it; null for the command line.' })
  adminId!: string | null;

  @Column('text', { nullable: true })
  @Field(() => String, { nullable: true, description: 'Their nickname at the time.' })
  adminName!: string | null;

  @Column('text')
  @Field(() => AdminActionType, { description: 'What they did.' })
  type!: AdminActionType;

  @Column('text')
  @Field(() => String, { description: 'To what: a nickname, a code or a title.' })
  target!: string;

  @Column('jsonb')
  @Field(() => GraphQLJSONObject, { description: 'Ids and values, such as `amount`, `reason`, `plan` or `status`.' })
  details!: ActionDetails;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When.' })
  createdAt!: Date;
}
