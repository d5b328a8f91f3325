import { Argument, type Command, Option } from 'commander';
import { MODEL_HOST, MODEL_NAMES } from '../audio/node/separation/model-catalogue.js';
import { modelDirOption, providerOption } from './audio-options.js';

/** The commands that run and look after an install. */
export function addInstallCommands(program: Command): void {
  program
    .command('serve')
    .description('serve the studio, starting PostgreSQL and Temporal unless the settings name them')
    .addOption(new Option('--only <part>', 'run one part alone').choices(['api', 'worker']))
    .action(async (flags) => {
      // Otherwise graphql checks, at every field, that it was not loaded twice.
      process.env.NODE_ENV ??= 'production';
      await (await import('./commands/serve.js')).serveCommand(flags);
    });

  program
    .command('model')
    .description('manage the separation model')
    .command('install')
    .description('fetch a model from Hugging Face, after showing its licence, and check it')
    .addArgument(new Argument('[name]').choices(MODEL_NAMES).default(MODEL_NAMES[0]))
    .option('--accept-licence', 'accept the licence without being asked')
    .addOption(new Option('--accept-license').hideHelp())
    .option('--sha256 <hash>', 'what the file must hash to (default: its pinned hash, or what the host lists)')
    .option('--base-url <url>', 'a mirror (env: HF_ENDPOINT)', process.env.HF_ENDPOINT || MODEL_HOST)
    .addOption(providerOption())
    .addOption(modelDirOption())
    .action(async (name, flags) => (await import('./commands/model.js')).installCommand(name, flags));

  program
    .command('backup <folder>')
    .description('copy the database and audio of the install that the settings name, while it runs or not')
    .action(async (folder) => (await import('./commands/backup.js')).backupCommand(folder));

  program
    .command('restore <folder>')
    .description('fill a new install from a backup')
    .action(async (folder) => (await import('./commands/backup.js')).restoreCommand(folder));

  program
    .command('providers')
    .description('work with Kakao and Toss')
    .command('check')
    .description('log in, pay, renew and refund once on the test keys that the settings name')
    .action(async () => (await import('./commands/providers.js')).checkCommand());

  const admin = program.command('admin').description('act on the install that the settings name');
  admin
    .command('grant <email>')
    .description('give an account, by its email or Kakao id, a role, a plan or bonus credits')
    .option('--role <role>', 'user or admin')
    .option('--plan <plan>', 'free, basic, pro or premium')
    .option('--months <n>', 'how long the plan lasts (default: no end)', Number)
    .option('--credits <n>', 'bonus credits; a negative number deducts', Number)
    .action(async (account, flags) => (await import('./commands/admin.js')).grantCommand(account, flags));
  admin
    .command('reset-password <email>')
    .description('print a new password for an account, and end its logins')
    .action(async (account) => (await import('./commands/admin.js')).resetPasswordCommand(account));
}
