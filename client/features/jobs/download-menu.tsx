import { Button, type ButtonProps, Group, IconButton, Menu, Portal } from '@chakra-ui/react';
import { ChevronDown, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { first, firstValueFrom, map, tap } from 'rxjs';
import { FORMAT_IDS } from '../../../audio/core/formats';
import { apollo } from '../../api/apollo';
import { saveFile } from '../../api/kakao-talk';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { formatLabel } from './formats';
import { isActive, JOB, type Job, JOB_UPDATED, jobError } from './job';
import { texts } from './texts';

const EXPORT_JOB = graphql(`
  mutation ExportJob($input: ExportJobInput!) {
    exportJob(input: $input) {
      id
    }
  }
`);

/** Throws where the job did not deliver that file. */
function requireFile(job: Job, isInstrumental = false): Job['downloads'][number] {
  if (job.status === 'FAILED') throw jobError(job);
  const file = job.downloads.find((file) => file.isInstrumental === isInstrumental);
  if (!file) throw new CodedError('DOWNLOAD_FAILED');
  return file;
}

export const saveResult = (job: Job, isInstrumental?: boolean): void => saveFile(requireFile(job, isInstrumental).url);

/** Asks for the link again, as the one on the page may have expired. */
async function download({ id, isInstrumental }: { id: string; isInstrumental?: boolean }): Promise<void> {
  saveResult(
    (await apollo.query({ query: JOB, variables: { id }, fetchPolicy: 'no-cache' })).data!.job,
    isInstrumental,
  );
}

export function waitForEnd(id: string, onProgress: (percent: number) => void): Promise<Job> {
  return firstValueFrom(
    apollo.subscribe({ query: JOB_UPDATED, variables: { id }, fetchPolicy: 'no-cache' }).pipe(
      map(({ data, error }) => {
        if (!data) throw error;
        return data.jobUpdated;
      }),
      tap((job) => onProgress(Math.floor(job.progress))),
      first((job) => !isActive(job)),
    ),
  );
}

/** The result in another format. One that was made before is not made again. */
export async function exportResult(
  jobId: string,
  outputFormat: string,
  onProgress: (percent: number) => void,
): Promise<Job> {
  const { data } = await apollo.mutate({ mutation: EXPORT_JOB, variables: { input: { jobId, outputFormat } } });
  const job = await waitForEnd(data!.exportJob.id, onProgress);
  requireFile(job);
  return job;
}

interface DownloadButtonProps extends ButtonProps {
  job: Job;
  isInstrumental?: boolean;
}

export function DownloadButton({ job, isInstrumental, children, ...style }: DownloadButtonProps): ReactNode {
  const t = useTexts(texts);
  const [run, isRunning] = useAction(download);
  return (
    <Button loading={isRunning} onClick={() => run({ id: job.id, isInstrumental })} {...style}>
      <Download />
      {children ?? t('download')}
    </Button>
  );
}

/** Downloads a result as it is, or has the server make another format first. */
export function DownloadMenu({ job }: { job: Job }): ReactNode {
  const t = useTexts(texts);
  const [percent, setPercent] = useState(0);
  const [exportAs, isExporting] = useAction(async (outputFormat: string) => {
    setPercent(0);
    saveResult(await exportResult(job.id, outputFormat, setPercent));
    // The list of files, where there is one, shows the new file's figures. The download has begun either way.
    await apollo
      .refetchQueries({ include: 'active', onQueryUpdated: ({ queryName }) => queryName === 'JobExports' })
      .catch(() => {});
  });
  return (
    <Menu.Root
      lazyMount
      unmountOnExit
      positioning={{ placement: 'bottom-end' }}
      onSelect={({ value }) => exportAs(value)}
    >
      <Group gap="1px">
        <DownloadButton
          job={job}
          flex="1"
          borderEndRadius="0"
          {...(isExporting && { loading: true, loadingText: t('converting', { percent }) })}
        />
        <Menu.Trigger asChild>
          <IconButton aria-label={t('otherFormats')} borderStartRadius="0" disabled={isExporting}>
            <ChevronDown />
          </IconButton>
        </Menu.Trigger>
      </Group>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            <Menu.ItemGroup>
              <Menu.ItemGroupLabel>{t('otherFormatsFree')}</Menu.ItemGroupLabel>
              {FORMAT_IDS.filter((id) => id !== job.outputFormat).map((id) => (
                <Menu.Item key={id} value={id} py="2" cursor="pointer">
                  {formatLabel(id)}
                </Menu.Item>
              ))}
            </Menu.ItemGroup>
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
