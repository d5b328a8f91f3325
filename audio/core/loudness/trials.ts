// Runs the real loudness stage on excerpts of a song, to learn how loud it gets and what it does to the tone.
import type { FloatStore } from '../mastering/limiter-model.js';
import { LoudnessHistory } from '../meters/loudness-history.js';
import type { BandPowers } from '../meters/spectrum.js';
import { sum } from '../statistics.js';
import { Outline, type StepRange } from './outline.js';
import type { StageSettings, StoredSong } from './stage.js';
import { nextTrim } from './trim.js';
import { type ExcerptOrder, RUN_IN_STEPS, type TriedExcerpts, tryExcerpts } from './try-excerpts.js';

export interface TrialOptions {
  /** Given, the stage is trimmed so that it keeps the tone that reaches it, and widens by this much. */
  wideningDb?: number;
  /** Does `tryExcerpts` on another core. The plan is the same without it. */
  tryAside?: (order: ExcerptOrder) => Promise<TriedExcerpts>;
}

const EXCERPTS = { few: 12, all: 48 };
type Extent = keyof typeof EXCERPTS;
const EXCERPT_STEPS = 3;
/** A shorter song is run whole on one core. */
const LEAST_HALVED_STEPS = 300;
/** A stage that takes less acts only on rare hits, which a few excerpts do not stand for. */
const LEAST_TRIMMED_LOSS_LU = 0.8;
/** Its multiples never repeat, so the excerpts cannot all fall on the same beat of the bar. */
const GOLDEN_SHARE = 0.618034;

/** Excerpts from all over a song, which stand for the whole. A short song stands for itself. */
function spreadExcerpts(steps: number, count: number): StepRange[] {
  const spacing = steps / count;
  const slack = spacing - RUN_IN_STEPS - EXCERPT_STEPS;
  if (slack < 1) return [{ from: 0, to: steps }];
  return Array.from({ length: count }, (_, index) => {
    const from = RUN_IN_STEPS + Math.floor(index * spacing + ((index * GOLDEN_SHARE) % 1) * slack);
    return { from, to: from + EXCERPT_STEPS };
  });
}

function meanOf([one, other = one]: BandPowers[]): BandPowers {
  const mean = (part: keyof BandPowers): number[] => one[part].map((power, band) => (power + other[part][band]) / 2);
  return { mid: mean('mid'), side: mean('side') };
}

export class Trials {
  readonly outline: Outline;
  private readonly spectra: Partial<Record<Extent, BandPowers>> = {};

  constructor(
    private readonly song: StoredSong,
    cells: FloatStore,
    private readonly options: TrialOptions,
  ) {
    this.outline = new Outline(song.kernels, song.sampleRateHz, cells, song.frames);
  }

  /** Teaches the outline, and gives the trim to go on with: corrected in tone and width, in width alone, or not. */
  async run(settings: StageSettings, extent: Extent, trims?: 'tone' | 'width'): Promise<StageSettings['trim']> {
    const { outline } = this;
    const { wideningDb } = this.options;
    const excerpts = spreadExcerpts(outline.steps, EXCERPTS[extent]);
    const isTrimmed = trims && wideningDb !== undefined;
    const spectra: ExcerptOrder['hears'] = this.spectra[extent] ? ['after'] : ['before', 'after'];
    const halves = await this.tryInHalves({ settings, excerpts, hears: isTrimmed ? spectra : [] });
    outline.learn(settings, excerpts, sum(halves.flatMap(({ powers }) => powers)));
    if (!isTrimmed) return settings.trim;
    const before = (this.spectra[extent] ??= meanOf(halves.map((half) => half.before!)));
    const lostLu = outline.lufs({ ...settings, ceilingDbtp: Infinity }) - outline.lufs(settings);
    const movesTone = trims === 'tone' && lostLu > LEAST_TRIMMED_LOSS_LU;
    return nextTrim(settings.trim, before, meanOf(halves.map((half) => half.after!)), { wideningDb, movesTone });
  }

  /** From a run of the whole song. */
  async wholeLufs(settings: StageSettings): Promise<number> {
    const { steps } = this.outline;
    const middle = steps < LEAST_HALVED_STEPS ? steps : steps >> 1;
    const excerpts = [
      { from: 0, to: middle },
      { from: middle, to: steps },
    ].filter(({ from, to }) => from < to);
    const history = new LoudnessHistory({ keepsRange: false });
    for (const { powers } of await this.tryInHalves({ settings, excerpts, hears: [] }))
      for (const power of powers) history.addStep(power);
    return history.integratedLufs();
  }

  /** Every other excerpt goes to each half, so that both have as much of the loud passages. */
  private tryInHalves(order: ExcerptOrder): Promise<TriedExcerpts[]> {
    const tryHere = (half: ExcerptOrder): Promise<TriedExcerpts> => tryExcerpts(this.song, half);
    if (order.excerpts.length < 2) return Promise.all([tryHere(order)]);
    const [first, second] = [0, 1].map((half) => ({
      ...order,
      excerpts: order.excerpts.filter((_, index) => index % 2 === half),
    }));
    const aside = (this.options.tryAside ?? tryHere)(second);
    return Promise.all([tryHere(first), aside]);
  }
}
