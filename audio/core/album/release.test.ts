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
  [
    ['pro_mastered_밤 (-9 LUFS, v2)', '낮 (-11 LUFS, v1)', 'mastered_봄_mixdown (pop, -14 LUFS, v1)', 'mixed_비'],
    ['밤', '낮', '봄', '비'],
  ],
  [
    ['새벽 (Cover, v2)', '새벽 (Live)', 'Re_mixes', '봄 (mix, v1)'],
    ['새벽 (Cover)', '새벽 (Live)', 'Re_mixes', '봄'],
  ],
])('the files %j are titled %j', (names, titles) => expect(titlesOf(names)).toEqual(titles));
