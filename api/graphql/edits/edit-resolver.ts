import { Arg, type ArgsDictionary, Ctx, Int, Mutation, Resolver, Root, Subscription } from 'type-graphql';
import type { Changes, EditAnswer } from '../../../audio/core/edits/changes.js';
import type { RequestContext } from '../../domain/context.js';
import { editMix, mixChanges, mixTopic } from '../../domain/mixes/mixes.js';
import { editProject, projectChanges } from '../../domain/projects/edit-project.js';
import { projectTopic } from '../../domain/projects/project.js';
import { Access } from '../access.js';
import { IdArg } from '../id-arg.js';
import { watch } from '../subscriptions/watch.js';
import { ChangesType, EditAnswerType, EditsInput } from './edit-types.js';

type LoadChanges = (ctx: RequestContext, id: string, sinceRevision: number) => Promise<Changes<object>>;

const SinceArg = (): ReturnType<typeof Arg> =>
  Arg('sinceRevision', () => Int, { description: 'The revision that the caller has.' });

/** Each event leads on from the one before it. */
const following =
  (topicOf: (id: string) => string, load: LoadChanges) =>
  ({ context, args }: { context: RequestContext; args: ArgsDictionary }): ReturnType<typeof watch> => {
    let sinceRevision: number = args.sinceRevision;
    return watch(context, [topicOf(args.id)], async (ctx) => {
      const changes = await load(ctx, args.id, sinceRevision);
      sinceRevision = changes.revision;
      return changes;
    });
  };

@Resolver()
export class EditResolver {
  @Access('user')
  @Mutation(() => EditAnswerType, { description: "Edits a project's `document`. Needs a paid plan." })
  editProject(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => EditsInput) input: EditsInput,
  ): Promise<EditAnswer<object>> {
    return editProject(ctx, input);
  }

  @Access('user')
  @Mutation(() => EditAnswerType, { description: 'Edits a mix, whose document is `{ fxChain }`.' })
  editMix(@Ctx() ctx: RequestContext, @Arg('input', () => EditsInput) input: EditsInput): Promise<EditAnswer<object>> {
    return editMix(ctx, input);
  }

  @Access('user')
  @Subscription(() => ChangesType, {
    description: "A project's edits as they are applied. It ends with `NOT_FOUND` when the project is deleted.",
    subscribe: following(projectTopic, projectChanges),
  })
  projectEdited(@Root() changes: ChangesType, @IdArg('project') _id: string, @SinceArg() _since: number): ChangesType {
    return changes;
  }

  @Access('user')
  @Subscription(() => ChangesType, {
    description: "A mix's edits as they are applied. It ends with `NOT_FOUND` when the mix is deleted.",
    subscribe: following(mixTopic, mixChanges),
  })
  mixEdited(@Root() changes: ChangesType, @IdArg('mix') _id: string, @SinceArg() _since: number): ChangesType {
    return changes;
  }
}
