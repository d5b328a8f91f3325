import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { ChainItem } from '../../../audio/core/effects/parameters.js';
import { FxChainScalar } from '../fx-chain-scalar.js';

@Entity('presets')
@ObjectType('Preset', { description: 'A named chain of effects.' })
export class Preset {
  @PrimaryGeneratedColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid', { nullable: true })
  userId!: string | null;

  @Column('text')
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Column('jsonb')
  @Field(() => FxChainScalar, { description: 'Its effects.' })
  fxChain!: ChainItem[];

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was saved.' })
  createdAt!: Date;
}
