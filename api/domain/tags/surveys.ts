import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Survey } from '../../../audio/core/release/survey.js';
import { readSurvey, surveyTask } from '../../../audio/node/release/survey-file.js';
import { blobKeyOf, openAudioFiles } from '../audio/library.js';
import { recountAudio } from '../audio/recount.js';
import { withScratchDir } from '../storage/scratch.js';
import type { Runner } from './runner.js';

/** Made once for each audio. The audio then has a current profile too, which a result is not born with. */
export function ensureSurvey({ ctx, run }: Runner, audioId: string): Promise<Survey> {
  const { blobs } = ctx.app;
  return withScratchDir(ctx.app, async (scratchDir) => {
    const stored = await readSurvey(await blobs.localPath(blobKeyOf(audioId, 'survey'), scratchDir));
    if (stored) return stored;
    const [surveyPath, newProfilePath] = ['new-survey', 'new-profile'].map((name) => path.join(scratchDir, name));
    const survey = await run(surveyTask, { ...(await openAudioFiles(ctx.app, audioId, scratchDir)), newProfilePath });
    if (existsSync(newProfilePath)) await blobs.put(blobKeyOf(audioId, 'profile'), newProfilePath);
    await writeFile(surveyPath, JSON.stringify(survey));
    await blobs.put(blobKeyOf(audioId, 'survey'), surveyPath);
    await recountAudio(ctx, audioId);
    return survey;
  });
}
