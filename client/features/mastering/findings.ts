import type { MasterReport, MasterSpectra } from '../../../audio/core/mastering/report';

const BANDS = [
  { name: 'sub', fromHz: 30, toHz: 60 },
  { name: 'low', fromHz: 60, toHz: 200 },
  { name: 'lowMid', fromHz: 200, toHz: 600 },
  { name: 'mid', fromHz: 600, toHz: 2000 },
  { name: 'highMid', fromHz: 2000, toHz: 6000 },
  { name: 'high', fromHz: 6000, toHz: 16_000 },
] as const;
type Band = (typeof BANDS)[number]['name'];

/** Smaller changes are hard to hear, and not worth a sentence. */
const AUDIBLE_DB = 1;
const SAME_LOUDNESS_LU = 0.5;
/** Past these, the mix is the better place to make the change. */
const HEAVY_EQ_DB = 4;
const HEAVY_LIMITING_DB = 6;

/** A sentence's key in `texts.ts`, and what fills it. */
export interface Finding {
  key:
    | 'louder'
    | 'quieter'
    | 'sameLoudness'
    | 'stoppedShort'
    | 'boosted'
    | 'cut'
    | 'sameTone'
    | 'wider'
    | 'narrower'
    | 'compressed'
    | 'limited'
    | 'notLimited'
    | 'fixLacking'
    | 'fixExcess'
    | 'fixPeaks'
    | 'nothingToFix'
    | `warning.${MasterReport['warnings'][number]}`;
  db?: number;
  band?: Band;
}

/** The bands that the EQ raised most and lowered most, where it moved them by `leastDb` or more. */
function toneMoves({ frequenciesHz, midEqDb }: MasterSpectra, leastDb: number): { band: Band; gainDb: number }[] {
  const moves = BANDS.map(({ name, fromHz, toHz }) => {
    const gainsDb = midEqDb.filter((_, index) => frequenciesHz[index] >= fromHz && frequenciesHz[index] < toHz);
    return { band: name, gainDb: gainsDb.reduce((sum, gainDb) => sum + gainDb / gainsDb.length, 0) };
  }).sort((a, b) => b.gainDb - a.gainDb);
  return [moves.find(({ gainDb }) => gainDb >= leastDb), moves.findLast(({ gainDb }) => gainDb <= -leastDb)].filter(
    (move) => move !== undefined,
  );
}

/** A hand-tuned master has no width control, so a change of width is only a side effect. */
export function whatWasDone(report: MasterReport, isHandTuned = false): Finding[] {
  const { before, after, widthBeforeDb, widthAfterDb, compressionDb, limitingDb } = report;
  const findings: Finding[] = [];
  const louderDb = after.integratedLufs - before.integratedLufs;
  if (report.stoppedShort) findings.push({ key: 'stoppedShort' });
  else if (Math.abs(louderDb) < SAME_LOUDNESS_LU) findings.push({ key: 'sameLoudness' });
  else findings.push({ key: louderDb > 0 ? 'louder' : 'quieter', db: louderDb });

  const moves = toneMoves(report.spectra, AUDIBLE_DB);
  for (const { band, gainDb } of moves) findings.push({ key: gainDb > 0 ? 'boosted' : 'cut', band, db: gainDb });
  if (moves.length === 0) findings.push({ key: 'sameTone' });

  const widerDb = widthBeforeDb === null || widthAfterDb === null ? 0 : widthAfterDb - widthBeforeDb;
  if (!isHandTuned && Math.abs(widerDb) >= AUDIBLE_DB)
    findings.push({ key: widerDb > 0 ? 'wider' : 'narrower', db: widerDb });
  if (Math.abs(compressionDb) >= AUDIBLE_DB) findings.push({ key: 'compressed', db: compressionDb });
  findings.push({ key: Math.abs(limitingDb) >= AUDIBLE_DB ? 'limited' : 'notLimited', db: limitingDb });
  return findings;
}

/** An EQ that was set by hand says nothing about the mix. */
export function whatToFix(report: MasterReport, isHandTuned = false): Finding[] {
  const findings = report.warnings.map((warning): Finding => ({ key: `warning.${warning}` }));
  for (const { band, gainDb } of isHandTuned ? [] : toneMoves(report.spectra, HEAVY_EQ_DB))
    findings.push({ key: gainDb > 0 ? 'fixLacking' : 'fixExcess', band });
  if (Math.abs(report.limitingDb) >= HEAVY_LIMITING_DB) findings.push({ key: 'fixPeaks' });
  return findings.length > 0 ? findings : [{ key: 'nothingToFix' }];
}
