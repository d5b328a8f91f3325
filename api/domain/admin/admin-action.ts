import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { enumOf } from '../enum-of.js';

export const AdminActionType = enumOf('AdminActionType', 'What an admin did.', [
  'CREDITS_ADDED',
  'CREDITS_DEDUCTED',
  'PLAN_SET',
  'ROLE_SET',
  'PASSWORD_RESET',
  'COUPON_CREATED',
  'COUPON_DELETED',
  'TICKET_ANSWERED',
  'TICKET_STATUS_SET',
  'NOTICE_POSTED',
  'NOTICE_EDITED',
  'NOTICE_DELETED',
  'PRESET_HIDDEN',
  'PRESET_SHOWN',
  'PRESET_PICKED',
  'PRESET_UNPICKED',
]);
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
