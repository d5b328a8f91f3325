import { makeVar } from '@apollo/client';
import type { MidiSong } from '../../../../audio/core/midi/song';
import { CodedError } from '../../../api/read-error';
import type { PlayableSource } from '../../../audio/multitrack/project-player';
import { toFrames } from '../../../audio/pcm';
import { loadTrackAudio, type TrackAudio } from './project-api';

/** Files that arrive this close together are shown in one render. */
const BATCH_MS = 100;

/** What is drawn of a file. */
export type Outline = { peaks: Uint8Array } | { song: MidiSong };

export interface ShelvedAudio {
  durationSeconds?: number;
  outline?: Outline;
  source?: PlayableSource;
  error?: unknown;
}

/** What the editor knows of each track's file. A deleted track's stays, for undo. */
export class AudioShelf {
  readonly audios = makeVar<ReadonlyMap<string, ShelvedAudio>>(new Map());
  private readonly arrived = new Map<string, ShelvedAudio>();

  constructor(private readonly onChange: () => void) {}

  /** Does nothing for an audio that is here already. `known` saves a query. */
  add(audioId: string, known?: TrackAudio | null): void {
    if (!this.audios().has(audioId)) void this.load(audioId, known);
  }

  /** 0 until it is known. */
  readonly secondsOf = (audioId: string): number => this.audios().get(audioId)?.durationSeconds ?? 0;

  retry(audioId: string): void {
    void this.load(audioId);
  }

  fail(audioId: string, error: unknown): void {
    this.set(audioId, { durationSeconds: this.audios().get(audioId)?.durationSeconds, error });
  }

  private async load(audioId: string, known?: TrackAudio | null): Promise<void> {
    this.set(audioId, { durationSeconds: (known ?? this.audios().get(audioId))?.durationSeconds });
    try {
      const audio = known ?? (await loadTrackAudio(audioId));
      const { durationSeconds, truePeakDbtp = null } = audio;
      const response = await fetch(audio.outlineUrl);
      if (!response.ok) throw new CodedError('HTTP', { status: response.status });
      if (audio.kind === 'MIDI') {
        const midi = { song: (await response.json()) as MidiSong };
        return this.setSoon(audioId, { durationSeconds, outline: midi, source: midi });
      }
      const outline = { peaks: new Uint8Array(await response.arrayBuffer()) };
      const renewLinks = (): Promise<TrackAudio> => loadTrackAudio(audioId);
      const source = { audio: { frames: toFrames(durationSeconds), truePeakDbtp, links: audio, renewLinks } };
      this.setSoon(audioId, { durationSeconds, outline, source });
    } catch (error) {
      this.fail(audioId, error);
    }
  }

  private set(audioId: string, audio: ShelvedAudio): void {
    this.arrived.set(audioId, audio);
    this.publish();
  }

  private setSoon(audioId: string, audio: ShelvedAudio): void {
    if (!this.arrived.size) setTimeout(() => this.arrived.size && this.publish(), BATCH_MS);
    this.arrived.set(audioId, audio);
    if ([...this.audios()].every(([id, { outline, error }]) => outline || error || this.arrived.has(id)))
      this.publish();
  }

  private publish(): void {
    this.audios(new Map([...this.audios(), ...this.arrived]));
    this.arrived.clear();
    this.onChange();
  }
}
