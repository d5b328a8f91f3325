import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { RequestContext } from '../../domain/context.js';
import { createHandOff, takeHandOff } from '../../domain/users/hand-off.js';
import { Access } from '../access.js';
import { done } from '../done.js';

@Resolver()
export class HandOffResolver {
  @Access('owner')
  @Query(() => String, {
    nullable: true,
    description: "For ten minutes, it lets another browser take this visitor's work. Null for a user.",
  })
  handOff(@Ctx() ctx: RequestContext): string | null {
    return createHandOff(ctx);
  }

  @Access('owner')
  @Mutation(() => Boolean, { description: "Moves a visitor's files, results and links to the caller." })
  takeHandOff(
    @Ctx() ctx: RequestContext,
    @Arg('handOff', () => String, { description: 'From `handOff`, in the other browser.' }) handOff: string,
  ): Promise<boolean> {
    return done(takeHandOff(ctx, handOff));
  }
}
