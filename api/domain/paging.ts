import type { EntityTarget, FindManyOptions, ObjectLiteral } from 'typeorm';
import { z } from 'zod';
import type { Context } from './context.js';
import { parseInput } from './errors.js';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 100;

const PAGE = z.object({
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE),
});

export type PageRequest = z.input<typeof PAGE> | null | undefined;

export interface Page<Item> {
  items: Item[];
  total: number;
}

export const parsePage = (page: PageRequest): z.infer<typeof PAGE> => parseInput(PAGE, page ?? {});

export async function findPage<Entity extends ObjectLiteral>(
  ctx: Context,
  entity: EntityTarget<Entity>,
  page: PageRequest,
  options: FindManyOptions<Entity>,
): Promise<Page<Entity>> {
  const { offset, limit } = parsePage(page);
  const [items, total] = await ctx.db.findAndCount(entity, { ...options, skip: offset, take: limit });
  return { items, total };
}

/** A LIKE pattern that finds the text itself, `%` and `_` included. */
export const containing = (text: string): string => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

export function slicePage<Item>(items: Item[], page: PageRequest): Page<Item> {
  const { offset, limit } = parsePage(page);
  return { items: items.slice(offset, offset + limit), total: items.length };
}
