// A project as the two XML files of a DAWproject. Times are in seconds, so that no clip moves by rounding.
import { dbToGain } from '../decibels.js';
import type { MidiNote } from '../midi/song.js';
import type { Clip, Track } from '../mixer/arrangement.js';
import type { ProjectDocument } from '../mixer/project-document.js';
import { type Element, element, writeXml } from '../xml.js';
import { VENDOR } from './native-devices.js';
import { ChannelWriter, MASTER_CHANNEL_ID } from './write-channel.js';

const DRUM_CHANNEL = 9;

/** `path` is in the archive. A MIDI file is there too, for the instruments and bends that notes cannot carry. */
export type ExportedFile = { path: string; durationSeconds: number } & (
  { sampleRateHz: number; channels: number } | { notes: MidiNote[] }
);

type FileOf = (audioId: string) => ExportedFile;

function contentOf(file: ExportedFile, fromSeconds: number, toSeconds: number): Element {
  const { path, durationSeconds: duration } = file;
  if (!('notes' in file)) {
    const attributes = { timeUnit: 'seconds', duration, sampleRate: file.sampleRateHz, channels: file.channels };
    return element('Audio', attributes, [element('File', { path })]);
  }
  const notes = file.notes
    .filter(
      ({ startSeconds, durationSeconds }) => startSeconds < toSeconds && startSeconds + durationSeconds > fromSeconds,
    )
    .map(({ startSeconds: time, durationSeconds, pitch: key, velocity, drum, channel = 0 }) =>
      element('Note', {
        time,
        duration: durationSeconds,
        key,
        vel: velocity / 127,
        channel: drum ? DRUM_CHANNEL : channel,
      }),
    );
  return element('Notes', { name: path }, notes);
}

function clipsOf({ name, clips }: Track, fileOf: FileOf): Element {
  const lengthOf = (clip: Clip): number =>
    fileOf(clip.audioId).durationSeconds - clip.trimStartSeconds - clip.trimEndSeconds;
  const endOf = (clip: Clip): number => clip.startSeconds + lengthOf(clip);
  // Other programs do not crossfade an overlap by themselves.
  const overlapOf = (earlier?: Clip, later?: Clip): number =>
    earlier && later && endOf(earlier) <= endOf(later)
      ? Math.max(0, +(endOf(earlier) - later.startSeconds).toFixed(9))
      : 0;
  const sorted = clips.filter((clip) => lengthOf(clip) > 0).sort((a, b) => a.startSeconds - b.startSeconds);
  const written = sorted.map((clip, index) => {
    const { startSeconds: time, trimStartSeconds: playStart, gainDb } = clip;
    const duration = lengthOf(clip);
    const content = contentOf(fileOf(clip.audioId), playStart, playStart + duration);
    const level = element('RealPoint', { time: 0, value: dbToGain(gainDb), interpolation: 'hold' });
    const gain = element('Points', { unit: 'linear' }, [element('Target', { expression: 'gain' }), level]);
    const fades = {
      fadeTimeUnit: 'seconds',
      fadeInTime: clip.fadeInSeconds || overlapOf(sorted[index - 1], clip),
      fadeOutTime: clip.fadeOutSeconds || overlapOf(clip, sorted[index + 1]),
    };
    const attributes = { name, time, duration, contentTimeUnit: 'seconds', playStart, ...fades };
    return element('Clip', attributes, [gainDb ? element('Lanes', {}, [content, gain]) : content]);
  });
  return element('Clips', {}, written);
}

export function writeProject(
  document: ProjectDocument,
  fileOf: FileOf,
  version: string,
): { project: string; metadata: string } {
  const { tracks, master, markers, bpm, title } = document;
  const strips = tracks.map((track, index) => {
    const writer = new ChannelWriter(`channel-${index}`, track, tracks);
    const id = `track-${index}`;
    const types = new Set(track.clips.map(({ audioId }) => ('notes' in fileOf(audioId) ? 'notes' : 'audio')));
    const attributes = {
      id,
      name: track.name,
      color: track.color,
      contentType: [...types].join(' ') || 'audio',
      loaded: true,
    };
    const written = element('Track', attributes, [writer.writeTrack(track)]);
    return { written, lanes: element('Lanes', { track: id }, [clipsOf(track, fileOf), ...writer.lanes]) };
  });
  const writer = new ChannelWriter(MASTER_CHANNEL_ID, master, tracks);
  const masterTrack = { id: 'track-master', name: 'Master', contentType: 'audio', loaded: true };
  strips.push({
    written: element('Track', masterTrack, [writer.writeMaster(master.limiter)]),
    lanes: element('Lanes', { track: masterTrack.id }, writer.lanes),
  });
  const [numerator, denominator] = document.timeSignature.split('/');
  const cues = markers.map(({ name, seconds }) => element('Marker', { name, time: seconds }));
  const project = element('Project', { version: '1.0' }, [
    element('Application', { name: VENDOR, version }),
    element('Transport', {}, [
      element('Tempo', { name: 'Tempo', unit: 'bpm', value: bpm }),
      element('TimeSignature', { numerator, denominator }),
    ]),
    element(
      'Structure',
      {},
      strips.map(({ written }) => written),
    ),
    element('Arrangement', {}, [
      element(
        'Lanes',
        { timeUnit: 'seconds' },
        strips.map(({ lanes }) => lanes),
      ),
      cues.length > 0 && element('Markers', { timeUnit: 'seconds' }, cues),
    ]),
  ]);
  return {
    project: writeXml(project),
    metadata: writeXml(element('MetaData', {}, [{ ...element('Title'), text: title }])),
  };
}
