import { type Arrangement, createClip } from '../../../../audio/core/mixer/arrangement';
import type { Take } from '../../../audio/recording/take-store';
import { layOver, type SecondsOf } from './clips';
import { appendTrack, type Change, changeTrack, inOrder, trackOf } from './tracks';

const WHOLE = { fromSeconds: -Infinity, toSeconds: Infinity };

export const holdsTake = ({ tracks }: Arrangement, takeId: string): boolean =>
  tracks.some(({ clips, takes }) => [...clips, ...takes].some(({ id }) => id.startsWith(takeId)));

/**
 * Lays a recording over its track, a later pass of a loop over an earlier one. Each pass of a loop is also kept as a
 * take. A track that was deleted meanwhile is made again, and a recording that is already there is left alone.
 */
export const placeTake =
  ({ id, targetId, parts }: Take, audioId: string, secondsOf: SecondsOf, trackName: string): Change =>
  (document) => {
    if (holdsTake(document, id)) return document;
    const track = trackOf(document, targetId);
    const passes = parts.map(({ startSeconds, fileSeconds, lengthSeconds }, index) => {
      const trimEndSeconds = Math.max(0, secondsOf(audioId) - fileSeconds - lengthSeconds);
      return createClip({ id: `${id}-${index}`, audioId, startSeconds, trimStartSeconds: fileSeconds, trimEndSeconds });
    });
    const isLooped = parts.some((part, index) => index > 0 && part.startSeconds <= parts[index - 1].startSeconds);
    return inOrder(
      ...(track ? [] : [appendTrack({ id: targetId, name: trackName })]),
      ...passes.map((pass) => layOver(targetId, pass, WHOLE, secondsOf, `${pass.id}-heard`)),
      changeTrack(targetId, ({ takes }) => ({ takes: isLooped ? [...takes, ...passes] : takes })),
    )(document);
  };
