import { defineTexts } from '../../i18n/texts';
import { ACCOUNTS } from './accounts';
import { FILES } from './files';
import { GENERAL } from './general';
import { LINKS } from './links';
import { PAYMENTS } from './payments';
import { PRESETS } from './presets';
import { PROJECTS } from './projects';

/** By the server's error code, or by `CODE.field`; an error's details fill the placeholders. */
export const errorTexts = defineTexts('errors', {
  ...ACCOUNTS,
  ...FILES,
  ...GENERAL,
  ...LINKS,
  ...PAYMENTS,
  ...PRESETS,
  ...PROJECTS,
});
