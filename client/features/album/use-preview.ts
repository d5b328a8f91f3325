import { useEffect, useState } from 'react';
import { apollo } from '../../api/apollo';
import { readError } from '../../api/read-error';
import { graphql } from '../../generated';
import type { AlbumPreviewQuery, StartAlbumInput } from '../../generated/graphql';

const ALBUM_PREVIEW = graphql(`
  query AlbumPreview($input: StartAlbumInput!) {
    albumPreview(input: $input) {
      cost
      coverId
      problems {
        ...ProblemFacts
      }
      songs {
        offsetLu
        runsIntoNext
        silentStartSeconds
        silentEndSeconds
        tags {
          ...AllTags
        }
      }
    }
  }
`);

const TYPING_PAUSE_MS = 350;
const RETRY_MS = 3000;
const PASSING_CODES = ['NETWORK', 'HTTP', 'INTERNAL_SERVER_ERROR', 'RATE_LIMITED', 'STORAGE_UNAVAILABLE'];

type Answer = AlbumPreviewQuery['albumPreview'];
export type PreviewSong = Answer['songs'][number];

export interface Preview {
  /** The last that came, which may be of the form as it was a moment ago. */
  answer?: Answer;
  /** Known only for just these files. */
  cost?: number;
  error?: unknown;
  songOf(key: string): PreviewSong | undefined;
}

const filesOf = ({ songs, revisesJobId }: StartAlbumInput): string =>
  [revisesJobId, ...songs.map(({ audioId }) => audioId).sort()].join();

/** What the server would decide, charge and find, asked again after each change. `keys` name the input's songs. */
export function usePreview(input: StartAlbumInput, keys: string[]): Preview {
  const question = JSON.stringify({ input, keys });
  const [last, setLast] = useState<{ answer: Answer; keys: string[]; files: string }>();
  const [failure, setFailure] = useState<{ question: string; error: unknown }>();
  useEffect(() => {
    const asked = JSON.parse(question) as { input: StartAlbumInput; keys: string[] };
    if (!asked.keys.length) return;
    let isWanted = true;
    async function ask(): Promise<void> {
      try {
        const { data } = await apollo.query({
          query: ALBUM_PREVIEW,
          variables: { input: asked.input },
          fetchPolicy: 'no-cache',
        });
        if (!isWanted) return;
        setLast({ answer: data!.albumPreview, keys: asked.keys, files: filesOf(asked.input) });
        setFailure(undefined);
      } catch (error) {
        if (!isWanted) return;
        setFailure({ question, error });
        if (PASSING_CODES.includes(readError(error).code)) timer = setTimeout(ask, RETRY_MS);
      }
    }
    let timer = setTimeout(ask, TYPING_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return {
    answer: keys.length ? last?.answer : undefined,
    cost: last?.files === filesOf(input) ? last.answer.cost : undefined,
    error: failure?.question === question ? failure.error : undefined,
    songOf: (key) => last?.answer.songs[last.keys.indexOf(key)],
  };
}
