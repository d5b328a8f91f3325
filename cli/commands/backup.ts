import path from 'node:path';
import { readSettings } from '../../api/domain/settings.js';
import { backUp } from '../backup/back-up.js';
import { checkBackup, restore } from '../backup/restore.js';
import { withDatabase } from '../launcher/local-services.js';

export async function backupCommand(folder: string): Promise<void> {
  const settings = readSettings(process.env);
  await withDatabase(settings, async (databaseUrl) => {
    const report = await backUp(settings, databaseUrl, path.resolve(folder));
    console.log(JSON.stringify(report));
    if (report.missingAudio.length) throw new Error('The backup is made, but the store lacks audio that is in use.');
  });
}

export async function restoreCommand(folder: string): Promise<void> {
  const settings = readSettings(process.env);
  await checkBackup(folder);
  await withDatabase(
    settings,
    async (databaseUrl) => console.log(JSON.stringify(await restore(settings, databaseUrl, path.resolve(folder)))),
    { mayCreate: true },
  );
}
