import { expect, test } from 'vitest';
import { titlesOf } from './release.js';

test.each([
  [
    ['01 새벽', '10. 끝'],
    ['새벽', '끝'],
  ],
  [
    ['24 Hours', '새벽'],
    ['24 Hours', '새벽'],
  ],
  [
    ['mastered_03_밤 (pop, -14 LUFS, v1)', '1994'],
    ['밤', '1994'],
  ],
])('the files %j are titled %j', (names, titles) => expect(titlesOf(names)).toEqual(titles));
