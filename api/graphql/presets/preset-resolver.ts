import { Arg, Ctx, Field, InputType, Mutation, Query, Resolver } from 'type-graphql';
import type { RequestContext } from '../../domain/context.js';
import { FxChainScalar } from '../../domain/fx-chain-scalar.js';
import type { Page } from '../../domain/paging.js';
import { deletePreset, listOwnPresets, savePreset } from '../../domain/presets/own-presets.js';
import { Preset } from '../../domain/presets/preset.js';
import { Access } from '../access.js';
import { IdArg } from '../id-arg.js';
import { done } from '../done.js';
import { PageArg, type PageInput, pageOf } from '../paging.js';

export const PresetPage = pageOf(Preset);

@InputType('SavePresetInput', { description: 'A chain to keep.' })
class SavePresetInput {
  @Field(() => String, { description: 'Up to 200 characters.' })
  name!: string;

  @Field(() => FxChainScalar, { description: 'At least one effect.' })
  fxChain!: unknown;
}

@Resolver(() => Preset)
export class PresetResolver {
  @Access('user')
  @Query(() => PresetPage, { description: "The caller's presets whose name holds the text, newest first." })
  myPresets(
    @Ctx() ctx: RequestContext,
    @Arg('search', () => String, { defaultValue: '', description: 'Part of a name.' }) search: string,
    @PageArg() page?: PageInput,
  ): Promise<Page<Preset>> {
    return listOwnPresets(ctx, search, page);
  }

  @Access('user')
  @Mutation(() => Preset, { description: 'Saves a private preset.' })
  savePreset(@Ctx() ctx: RequestContext, @Arg('input', () => SavePresetInput) input: SavePresetInput): Promise<Preset> {
    return savePreset(ctx, input);
  }

  @Access('user')
  @Mutation(() => Boolean, { description: "Deletes one of the caller's presets." })
  deletePreset(@Ctx() ctx: RequestContext, @IdArg('preset') id: string): Promise<boolean> {
    return done(deletePreset(ctx, id));
  }
}
