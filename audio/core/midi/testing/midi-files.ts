import { writeMidi } from 'midi-file';

export const on = (noteNumber, velocity = 100, channel = 0) => ({ type: 'noteOn', channel, noteNumber, velocity });
export const off = (noteNumber, channel = 0) => ({ type: 'noteOff', channel, noteNumber, velocity: 0 });
export const control = (controllerType, value, channel = 0) => ({ type: 'controller', channel, controllerType, value });
export const program = (programNumber, channel = 0) => ({ type: 'programChange', channel, programNumber });
export const tempo = (bpm) => ({ type: 'setTempo', meta: true, microsecondsPerBeat: 60e6 / bpm });

/** Each track is a list of [tick, event]. At the default tempo a second is 960 ticks. */
export const midiFile = (tracks, header = { format: 1, ticksPerBeat: 480 }) =>
  Uint8Array.from(
    writeMidi({
      header: { numTracks: tracks.length, ...header },
      tracks: tracks.map((events) => [
        ...events.map(([tick, event], index) => ({ ...event, deltaTime: tick - (events[index - 1]?.[0] ?? 0) })),
        { type: 'endOfTrack', meta: true, deltaTime: 0 },
      ]),
    }),
  );
