export type AudioErrorCode =
  | 'NOT_AUDIO'
  | 'AUDIO_TOO_LONG'
  | 'AUDIO_TOO_SHORT'
  | 'AUDIO_SILENT'
  | 'AUDIO_DAMAGED'
  | 'MIDI_TOO_LARGE'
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
