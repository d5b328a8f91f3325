import { AudioError } from '../audio-error.js';

export const notAProject = (why: string): AudioError =>
  new AudioError('NOT_DAWPROJECT', `not a DAWproject file: ${why}`);

export const tooLarge = (what: string, max: number): AudioError =>
  new AudioError('PROJECT_FULL', `it has more ${what} than the ${max} that a project holds`, { what, max });
