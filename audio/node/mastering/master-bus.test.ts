import { expect, test } from 'vitest';
import { OUTPUT_FORMATS } from '../../core/formats.js';
import { createArrangement, trackOfAudio } from '../../core/mixer/arrangement.js';
import { arrangementSchema } from '../../core/mixer/schema.js';
import { measure, octavesDb, save } from '../../testing/ffmpeg.js';
import { scratchFolder } from '../../testing/scratch-folder.js';
import { song } from '../../testing/signals.js';
import { renderProject } from '../rendering/render-project.js';
import { fitMasterBus } from './master-bus.js';
import { master } from './master.js';

const inScratch = scratchFolder();

test.each([-14, -8])(
  'a mix through its fitted bus is its master at %i LUFS, within 0.2 LU and 0.5 dB',
  async (targetLufs) => {
    const swelling = song({ seconds: 12, gain: 0.1, brightness: 0.03 }).map((side) =>
      side.map((sample, at) => sample * (at < 200_000 ? 0.3 : 1)),
    );
    const path = save(inScratch('mix.wav'), swelling);
    const [masterPath, outputPath] = [inScratch('master.wav'), inScratch('render.wav')];
    const settings = { strength: 1, targetLufs, ceilingDbtp: -1 };
    const order = { song: { path }, goal: { genre: 'kpop' }, settings, formatId: 'wav-44-24', outputPath: masterPath };
    const { recipe } = await master({ ...order, engineVersion: 2, keepsRecipe: true });
    const { bus } = await fitMasterBus({ path, recipe: JSON.parse(JSON.stringify(recipe)) });
    const arrangement = arrangementSchema.parse(createArrangement([trackOfAudio('mix', { id: 'mix' })], bus));
    await renderProject({
      arrangement,
      files: { mix: { path, kind: 'audio' } },
      format: OUTPUT_FORMATS['wav-44-24'],
      normalize: false,
      outputPath,
    });

    expect(Math.abs(measure(outputPath).lufs - measure(masterPath).lufs)).toBeLessThan(0.21);
    const [wantedDb, renderedDb] = [masterPath, outputPath].map(octavesDb);
    expect(renderedDb).toHaveLength(9);
    expect(renderedDb).toEqual(wantedDb.map((levelDb) => expect.closeTo(levelDb, 0)));
  },
);
