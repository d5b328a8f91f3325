export type AudioErrorCode =
  | 'NOT_AUDIO'
  | 'NO_ROOM_FOR_MIX'
  | 'NOT_DAWPROJECT'
  | 'DAWPROJECT_TOO_LARGE'
  | 'PROJECT_FULL'
  | 'NOTHING_AUDIBLE'
  | 'ARRANGEMENT_TOO_NEW'
  | 'AUDIO_TOO_LONG'
  | 'AUDIO_TOO_SHORT'
  | 'AUDIO_TOO_COMPLEX'
  | 'AUDIO_SILENT'
  | 'AUDIO_DAMAGED'
  | 'COVER_DAMAGED'
  | 'COVER_FORMAT'
  | 'COVER_TOO_LARGE'
  | 'INSTRUMENTAL_LENGTH'
  | 'INSTRUMENTAL_MISMATCH'
  | 'MIDI_TOO_LARGE'
  | 'PRESET_DAMAGED'
  | 'PRESET_FILE_INVALID'
  | 'PRESET_FILE_TOO_LARGE'
  | 'PRESET_FORMAT_PRIVATE'
  | 'PRESET_FORMAT_UNKNOWN'
  | 'PRESET_HAS_ENTITIES'
  | 'PRESET_NO_SUCH_CHOICE'
  | 'PRESET_NOTHING_TO_CONVERT'
  | 'PRESET_TOO_COMPLEX'
  | 'TRACK_UNREADABLE'
  | 'UNSUPPORTED_CHANNELS'
  | 'UNSUPPORTED_SAMPLE_RATE';

/** A fault of the input, which trying again cannot mend. `details` fills the translated message. */
export class AudioError extends Error {
  constructor(
    readonly code: AudioErrorCode,
    message: string,
    readonly details: Record<string, string | number> = {},
  ) {
    super(message);
  }
}
