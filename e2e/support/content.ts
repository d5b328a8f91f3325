import { expect } from '@playwright/test';
import { generateSong } from './audio';
import type { ApiUser } from './projects';

/** Long and unbroken, so that a layout which cannot wrap or cut it shows. In Latin, so that any Hangul is the product's. */
export const LONG_NAME = 'Night_walk_by_the_river_final_final_version_3_with_the_louder_vocal';
export const FX_CHAIN = ['EQ', 'Compressor', 'Reverb', 'StereoWidth'].map((type) => ({ type }));

export const SONG = generateSong(`${LONG_NAME}.flac`, { seconds: 6 });

/** Makes what a page is to show, through the API, and gives its id. */
export function contentOf(user: Pick<ApiUser, 'call' | 'upload'>) {
  let uploaded: Promise<string>;
  const make = async (mutation: string, inputType: string, input: object): Promise<string> =>
    (await user.call(`mutation ($input: ${inputType}!) { ${mutation}(input: $input) { id } }`, { input })).id;
  return {
    ...user,
    make,
    song: () => (uploaded ??= user.upload(SONG)),
    async finish(tool: string, input: object) {
      const id = await make(`start${tool}`, `Start${tool}Input`, input);
      await expect
        .poll(() => user.call(`{ job(id: "${id}") { status } }`), { intervals: [100] })
        .toEqual({ status: 'COMPLETED' });
      return id;
    },
  };
}

export type Content = ReturnType<typeof contentOf>;
