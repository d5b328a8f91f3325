import { apollo } from '../../api/apollo';
import { graphql } from '../../generated';
import type { AlbumStateFragment } from '../../generated/graphql';

graphql(`
  fragment AlbumState on Job {
    id
    title
    genre
    outputFormat
    reference {
      ...AudioSummary
    }
    album {
      coverId
      toneSongNumber
      targetLufs
      strength
      refundedCredits
      tags {
        ...AllTags
        cover {
          id
        }
      }
      problems {
        ...ProblemFacts
      }
      songs {
        number
        status
        isReused
        offsetLu
        runsIntoNext
        errorCode
        errorDetails
        tags {
          title
        }
        choices {
          audioId
          instrumentalId
          offsetLu
          startSeconds
          endSeconds
          fadeInSeconds
          fadeOutSeconds
          gapSeconds
          runsIntoNext
          tags {
            ...AllTags
          }
        }
        report {
          targetLufs
          stoppedShort
          toneBeforeDb
          toneAfterDb
        }
        source {
          id
          name
          durationSeconds
          integratedLufs
          waveform(points: 400)
        }
        output {
          id
          durationSeconds
          integratedLufs
          truePeakDbtp
          waveform(points: 400)
        }
        downloads {
          isInstrumental
          url
        }
      }
    }
  }
`);

export const ALBUM = graphql(`
  query Album($id: ID!) {
    job(id: $id) {
      ...AlbumState
    }
  }
`);

export type AlbumSong = NonNullable<AlbumStateFragment['album']>['songs'][number];

export const fetchAlbum = async (id: string): Promise<AlbumStateFragment> =>
  (await apollo.query({ query: ALBUM, variables: { id }, fetchPolicy: 'no-cache' })).data!.job;
