import { GraphQLScalarType } from 'graphql';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { MAX_REQUEST_EDITS, MAX_REQUEST_OPERATIONS } from '../../../audio/core/edits/operations.js';

const OperationsScalar = new GraphQLScalarType({
  name: 'Operations',
  description:
    'A list of `{ op: "set", path, value }`, `{ op: "add", path, entry, after }`, `{ op: "remove", path }` and ' +
    '`{ op: "move", path, after, to }`. A path holds keys and ids, as in `["tracks", "t1", "volume"]`.',
});

@InputType('EditInput', { description: 'Operations that are applied together.' })
class EditInput {
  @Field(() => ID, { description: 'Any text that is new for each edit. Sent again, the edit is not applied again.' })
  id!: string;

  @Field(() => OperationsScalar, { description: 'What it does.' })
  operations!: unknown;
}

@InputType('EditsInput', { description: 'Edits to a project or a mix.' })
export class EditsInput {
  @Field(() => ID, { description: 'The project or mix.' })
  id!: string;

  @Field(() => [EditInput], {
    description: `Up to ${MAX_REQUEST_EDITS}, with ${MAX_REQUEST_OPERATIONS} operations in all.`,
  })
  edits!: EditInput[];

  @Field(() => Int, {
    nullable: true,
    description: 'The revision that the caller has, from which the answer leads on.',
  })
  sinceRevision?: number | null;
}

@ObjectType('AppliedEdit', { description: 'An edit as it was applied.' })
class AppliedEditType {
  @Field(() => ID, { description: 'The id that it was sent with.' })
  id!: string;

  @Field(() => Int, { description: 'The revision that it made.' })
  revision!: number;

  @Field(() => OperationsScalar, { description: 'What it changed, which is nothing if it was refused.' })
  operations!: unknown;
}

@ObjectType('DocumentChanges', { description: 'What brings a document from one revision to a later one.' })
export class ChangesType {
  @Field(() => Int, { description: 'The revision that it leads from.' })
  sinceRevision!: number;

  @Field(() => Int, { description: 'The revision that it leads to.' })
  revision!: number;

  @Field(() => Date, { description: 'When the document was last changed.' })
  savedAt!: Date;

  @Field(() => [AppliedEditType], { description: 'The edits between the two, in order, unless `document` is given.' })
  edits!: AppliedEditType[];

  @Field(() => GraphQLJSONObject, {
    nullable: true,
    description: 'The whole document, where the edits are no longer kept.',
  })
  document?: object | null;
}

@ObjectType('EditRefusal', { description: 'Why an edit was not applied.' })
class RefusalType {
  @Field(() => ID, { description: 'The edit.' })
  editId!: string;

  @Field(() => String, { description: "An error's code. With `EDIT_TARGET_GONE`, its other operations were applied." })
  code!: string;

  @Field(() => GraphQLJSONObject, { description: "The error's details." })
  details!: object;
}

@ObjectType('EditAnswer', { description: 'What came of some edits.' })
export class EditAnswerType {
  @Field(() => ChangesType, { description: "Everyone's edits up to and including these." })
  changes!: ChangesType;

  @Field(() => [RefusalType], { description: 'Those of them that were refused.' })
  refusals!: RefusalType[];
}
