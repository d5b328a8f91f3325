import { Button, Flex, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { CircleCheck, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { DownloadButton, DownloadMenu } from './download-menu';
import { downloadFigures, formatLabel } from './formats';
import type { Job } from './job';
import { ReleaseButtons } from './release-buttons';
import { texts } from './texts';
import { VersionBadge } from './version-badge';

interface ResultHeaderProps {
  job: Job;
  /** Says that the tool is done. */
  message: string;
  onStartOver: () => void;
  /** The page plays changes that the file lacks, so the file is not offered. */
  isOutdated?: boolean;
}

/** Two buttons to a row, and the download in a row of its own. */
const ON_PHONE = {
  display: 'grid',
  gridTemplateColumns: '1fr 1fr',
  width: 'full',
  '& fieldset > :last-child': { gridColumn: 'span 2' },
};

export function ResultHeader({ job, message, onStartOver, isOutdated }: ResultHeaderProps): ReactNode {
  const t = useTexts(texts);
  const facts = [
    formatLabel(job.outputFormat),
    ...job.downloads.slice(0, 1).flatMap(downloadFigures),
    formatDateTime(job.finishedAt ?? job.createdAt),
    job.expiresAt && t('keptUntil', { time: formatDateTime(job.expiresAt) }),
  ];
  return (
    <Flex justify="space-between" align="center" gap="4" wrap="wrap" pb="5" borderBottomWidth="1px">
      <Stack gap="1" flex="1 1 20rem" minWidth="0">
        <HStack role="status" gap="1.5" color="accent.fg" fontSize="sm" fontWeight="semibold">
          <CircleCheck size={16} />
          {message}
        </HStack>
        <HStack>
          <Heading size="xl">{job.title}</Heading>
          <VersionBadge job={job} />
        </HStack>
        <Flex fontSize="sm" color="fg.muted" gapX="4" wrap="wrap">
          {facts.map((fact, index) => (
            <Text key={index}>{fact}</Text>
          ))}
        </Flex>
      </Stack>
      <HStack wrap="wrap" smDown={ON_PHONE}>
        <Button variant="outline" colorPalette="gray" onClick={onStartOver}>
          <RotateCcw />
          {t('startOver')}
        </Button>
        <fieldset disabled={isOutdated} style={{ display: 'contents' }}>
          <ReleaseButtons job={job} />
          {job.outputFormat.startsWith('stem-') ? <DownloadButton job={job} /> : <DownloadMenu job={job} />}
        </fieldset>
      </HStack>
    </Flex>
  );
}
