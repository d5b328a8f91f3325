import { useQuery } from '@apollo/client/react';
import { Button, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { Headphones, MicVocal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { apollo } from '../../api/apollo';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { linkedSource } from '../../audio/sources';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import type { SeparatedStemsFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { EditorButton } from '../jobs/editor-button';
import type { Job } from '../jobs/job';
import { ResultHeader } from '../jobs/result-header';
import { ComparePlayer } from '../player/compare-player';
import { separationTexts } from './separation-texts';
import { sharedGainText } from './shared-gain';
import { separatedLabel } from './stem-labels';
import { StemPlayer } from './stem-player';

const SEPARATED_SONG = graphql(`
  query SeparatedSong($id: ID!) {
    job(id: $id) {
      id
      source {
        ...AudioSummary
      }
    }
  }
`);

const STEM_LINKS = graphql(`
  query StemLinks($id: ID!) {
    job(id: $id) {
      separationReport {
        stems {
          stem
          downloadUrl
        }
      }
    }
  }
`);

/** What is separated so far, to be heard while the rest is. */
export function Opening({ job }: { job: Job }): ReactNode {
  const t = useTexts(separationTexts);
  const song = useQuery(SEPARATED_SONG, { variables: { id: job.id } }).data?.job.source;
  const { preview } = job;
  if (!song || !preview) return null;
  const { durationSeconds } = preview;
  const waveform = song.waveform.slice(0, Math.ceil((song.waveform.length * durationSeconds) / song.durationSeconds));
  // Its length is in its name, since a longer one takes its place.
  const source = linkedSource(`preview-${job.id}-${durationSeconds}`, preview);
  const versions = [
    { label: t('original'), audio: { ...song, durationSeconds, waveform } },
    { label: t('withoutVocals'), audio: { ...preview, id: job.id, source } },
  ];
  return (
    <Panel gap="5">
      <Stack gap="1" pb="5" borderBottomWidth="1px">
        <HStack role="status" gap="1.5" color="accent.fg" fontSize="sm" fontWeight="semibold">
          <Headphones size={16} />
          {t('opening', { seconds: durationSeconds })}
        </HStack>
        <Heading size="xl">{job.title}</Heading>
      </Stack>
      <ComparePlayer versions={versions} isPlain />
    </Panel>
  );
}

interface StemsResultProps {
  job: Job;
  report: SeparatedStemsFragment;
  songId?: string;
  onStartOver: () => void;
}

export function StemsResult({ job, report, songId, onStartOver }: StemsResultProps): ReactNode {
  const t = useTexts(separationTexts);
  const [download] = useAction(async (wanted: string) => {
    const { data } = await apollo.query({ query: STEM_LINKS, variables: { id: job.id }, fetchPolicy: 'no-cache' });
    const href = data?.job.separationReport?.stems.find(({ stem }) => stem === wanted)?.downloadUrl;
    if (!href) throw new CodedError('DOWNLOAD_FAILED');
    Object.assign(document.createElement('a'), { href, download: '' }).click();
  });
  const backing = report.stems.find(({ stem }) => stem === 'backing')?.audio;
  const count = report.stems.length;
  const tracks = report.stems.flatMap(({ stem, audio }) =>
    audio ? { audioId: audio.id, name: separatedLabel(stem, count) } : [],
  );
  const makeProject = async (): Promise<string> => (await import('../jobs/hand-on')).intoNewProject(job.title, tracks);
  const notes = [
    t('deliveredRate', { khz: report.sampleRate / 1000 }),
    t(...sharedGainText(report.gainDb)),
    report.method === 'signal'
      ? t('roughStems')
      : report.stems.some(({ isEstimated }) => isEstimated) && t('estimatedHint'),
    t('levelsAreForListening'),
  ];
  return (
    <Panel gap="5">
      <ResultHeader
        job={job}
        message={t(count === 2 ? 'backingDone' : 'stemsDone', { count })}
        onStartOver={onStartOver}
      />
      <StemPlayer report={report} onDownload={download}>
        {backing && (
          <Button asChild variant="surface">
            <Link to={`/cover?${new URLSearchParams({ backing: backing.id, ...(songId && { original: songId }) })}`}>
              <MicVocal />
              {t('startCover')}
            </Link>
          </Button>
        )}
        <EditorButton makeProject={makeProject} />
      </StemPlayer>
      <Text fontSize="xs" color="fg.subtle">
        {notes.filter(Boolean).join(' ')}
      </Text>
    </Panel>
  );
}
