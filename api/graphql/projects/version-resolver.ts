import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, Field, FieldResolver, ID, InputType, Mutation, Query, Resolver, Root } from 'type-graphql';
import { MAX_VERSIONS } from '../../../audio/core/mixer/project-options.js';
import type { RequestContext } from '../../domain/context.js';
import { Project } from '../../domain/projects/project.js';
import { ProjectVersion } from '../../domain/projects/project-version.js';
import { deleteVersion, documentOfVersion, keepVersion, versionsOf } from '../../domain/projects/versions.js';
import { Access } from '../access.js';
import { done } from '../done.js';
import { IdArg } from '../id-arg.js';
import { Once } from '../once.js';

@InputType('KeepProjectVersionInput', { description: 'A version to keep.' })
class KeepVersionInput {
  @Field(() => ID, { description: 'The project.' })
  projectId!: string;

  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => GraphQLJSONObject, { nullable: true, description: 'The project as it is now, unless given.' })
  document?: object | null;
}

@Resolver(() => Project)
export class VersionResolver {
  @FieldResolver(() => [ProjectVersion], { description: 'Its named versions, newest first.' })
  versions(@Ctx() ctx: RequestContext, @Root() project: Project): Promise<ProjectVersion[]> {
    return versionsOf(ctx, project.id);
  }

  @Access('user')
  @Query(() => GraphQLJSONObject, { description: "A version's document. To go back to it, edit the project to match." })
  projectVersionDocument(@Ctx() ctx: RequestContext, @IdArg('version') id: string): Promise<object> {
    return documentOfVersion(ctx, id);
  }

  @Access('user')
  @Once()
  @Mutation(() => ProjectVersion, {
    description: `Keeps a named version, of at most ${MAX_VERSIONS}. Needs a paid plan.`,
  })
  keepProjectVersion(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => KeepVersionInput) input: KeepVersionInput,
  ): Promise<ProjectVersion> {
    return keepVersion(ctx, input);
  }

  @Access('user')
  @Mutation(() => Boolean, { description: 'Deletes a version. Needs a paid plan.' })
  deleteProjectVersion(@Ctx() ctx: RequestContext, @IdArg('version') id: string): Promise<boolean> {
    return done(deleteVersion(ctx, id));
  }
}
