import { expect, test } from 'vitest';
import { gatherSongs } from './gather.js';

const at = new Date(0);
const audio = (id, holderIds) => ({ id, name: id, songTitle: null, createdAt: at, touchedAt: at, bytes: 1, holderIds });
const album = (id, status) => ({
  id,
  kind: 'ALBUM',
  status,
  title: id,
  inputAudioIds: ['mix'],
  createdAt: at,
  expiresAt: at,
});

test.each([[['made', 'cancelled']], [['cancelled', 'made']]])(
  'a file that %j hold stays with the album that was made',
  (holderIds) => {
    const songs = gatherSongs({
      audios: [audio('mix', holderIds), audio('zip', ['made'])],
      jobs: [album('made', 'COMPLETED'), album('cancelled', 'CANCELLED')],
      keepers: [],
    });
    expect(songs.map(({ parts }) => parts.map(({ title }) => title))).toEqual([['made', 'mix']]);
  },
);
