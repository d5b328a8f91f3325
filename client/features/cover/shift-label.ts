import { formatSigned } from '../../i18n/format';
import { texts } from './texts';

export const shiftLabel = (semitones: number): string =>
  semitones ? texts.t('shifted', { semitones: formatSigned(semitones, 0) }) : texts.t('originalKey');
