import { Arg, type ClassType, Field, InputType, Int, ObjectType } from 'type-graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type Page } from '../domain/paging.js';

@InputType('PageInput', { description: 'Which part of a list to return.' })
export class PageInput {
  @Field(() => Int, { defaultValue: 0, description: 'How many items to skip.' })
  offset!: number;

  @Field(() => Int, { defaultValue: DEFAULT_PAGE_SIZE, description: `How many to return, at most ${MAX_PAGE_SIZE}.` })
  limit!: number;
}

export const PageArg = (): ReturnType<typeof Arg> =>
  Arg('page', () => PageInput, { nullable: true, description: 'Which part of the list to return.' });

export function pageOf<Item extends object>(item: ClassType<Item>, itemName = item.name): ClassType<Page<Item>> {
  @ObjectType(`${itemName}Page`, { description: 'One page of a list.' })
  class ItemPage {
    @Field(() => [item], { description: 'The items of this page.' })
    items!: Item[];

    @Field(() => Int, { description: 'How many the whole list has.' })
    total!: number;
  }
  return ItemPage;
}
