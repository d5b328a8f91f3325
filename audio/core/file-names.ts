// What a file's name says: whether it is audio or litter, and what its song is called.

const AUDIO = 'wave?|rf64|w64|bwf|aif[fc]?|flac|mp[34]|m4a|aac|og[ga]|opus|wma|webm|caf|amr';
export const AUDIO_NAME = new RegExp(`\\.(${AUDIO})$`, 'i');
export const AUDIO_OR_MIDI_NAME = new RegExp(`\\.(${AUDIO}|midi?)$`, 'i');

/** What systems leave behind. macOS's `._Vocal.wav` is no audio. */
export const isLitter = (name: string): boolean => /^(\.[^.]|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);

/** A dot in a title, as in `Mr. Kim`, starts no extension. */
export const withoutExtension = (name: string): string => name.replace(/(?<=.)\.([a-z0-9]{2,5}|dawproject)$/i, '');

/** What the tools add to the names of their results. */
const RESULT_MARKS =
  /^(pro_mastered|mastered|mixed)_|_(mix|mixdown|automix)(?=$| \()| \(([^()]*LUFS[^()]*|mix, v\d+)\)$|(?<=\(Cover), v\d+/g;

/** Of a name without its extension. */
export const withoutResultMarks = (name: string): string => name.replace(RESULT_MARKS, '') || name;
