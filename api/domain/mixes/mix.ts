import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { ChainItem } from '../../../audio/core/effects/parameters.js';
import { FxChainScalar } from '../fx-chain-scalar.js';

@Entity('mixes')
@ObjectType('Mix', { description: 'A stereo mix and the chain of effects on it.' })
export class Mix {
  @PrimaryGeneratedColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid')
  userId!: string;

  @Column('text')
  @Field(() => String, { description: 'Its title.' })
  title!: string;

  @Column('uuid')
  audioId!: string;

  @Column('jsonb')
  @Field(() => FxChainScalar, { description: 'Its effects.' })
  fxChain!: ChainItem[];

  @Column('integer')
  @Field(() => Int, { description: 'Rises with each edit or save of its chain.' })
  revision!: number;

  @Column('uuid', { nullable: true })
  renderId!: string | null;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was made.' })
  createdAt!: Date;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When its chain was last saved.' })
  updatedAt!: Date;
}
