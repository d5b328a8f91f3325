// What is audio, and what is litter, among the names in a folder or a ZIP.

const AUDIO = 'wave?|rf64|w64|bwf|aif[fc]?|flac|mp[34]|m4a|aac|og[ga]|opus|wma|webm|caf|amr';
export const AUDIO_NAME = new RegExp(`\\.(${AUDIO})$`, 'i');
export const AUDIO_OR_MIDI_NAME = new RegExp(`\\.(${AUDIO}|midi?)$`, 'i');

/** What systems leave behind. macOS's `._Vocal.wav` is no audio. */
export const isLitter = (name: string): boolean => /^(\.[^.]|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);
