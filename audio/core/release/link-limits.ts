/** Of listening links. The server holds them, and the pages and the guide quote them. */
export const LINK_LIMITS = {
  mostDays: 365,
  mostVisitorDays: 7,
  usualDays: 30,
  /** A closed link's comments can be read by its owner for this long. */
  keptDays: 90,
  openLinks: 200,
  versions: 6,
  titleLength: 100,
  leastPasswordLength: 4,
  nameLength: 30,
  commentLength: 1000,
  comments: 500,
  commentsPerMinute: 12,
} as const;
