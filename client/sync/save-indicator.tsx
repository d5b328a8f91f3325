import type { ReactiveVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { HStack, Spinner, type StackProps, Text } from '@chakra-ui/react';
import { CloudAlert, CloudCheck, CloudUpload } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { describeError } from '../api/errors';
import { readError } from '../api/read-error';
import { formatDateTime } from '../i18n/format';
import { useTexts } from '../i18n/texts';
import type { SaveStatus } from './saver';
import { texts } from './texts';

const TICK_MS = 5000;

function describeStatus(status: SaveStatus, nowMs: number): string {
  const { t } = texts;
  if (status.state === 'failed') {
    const { code } = readError(status.error);
    if (!status.isKept) return t('unkept');
    if (code === 'NETWORK') return t('offline');
    return code === 'RATE_LIMITED' ? t('busy') : t('failed', { reason: describeError(status.error) });
  }
  if (status.state !== 'saved') return t(status.state);
  const seconds = Math.floor((nowMs - Date.parse(status.savedAt)) / 1000);
  if (seconds < 10) return t('justNow');
  if (seconds < 60) return t('secondsAgo', { seconds });
  if (seconds < 3600) return t('minutesAgo', { minutes: Math.floor(seconds / 60) });
  return t('at', { time: formatDateTime(status.savedAt) });
}

interface SaveIndicatorProps extends StackProps {
  saver: { status: ReactiveVar<SaveStatus> };
  /** Something that the server lacks is on its way into the document. */
  isAwaitingFiles?: boolean;
}

export function SaveIndicator({ saver, isAwaitingFiles, ...style }: SaveIndicatorProps): ReactNode {
  useTexts(texts);
  const saving = useReactiveVar(saver.status);
  const status: SaveStatus = isAwaitingFiles && saving.state === 'saved' ? { state: 'unsaved' } : saving;
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { state } = status;
  const isTrouble = state === 'failed';
  const Icon = isTrouble ? CloudAlert : state === 'saved' ? CloudCheck : CloudUpload;
  const text = describeStatus(status, nowMs);
  return (
    <HStack
      as="span"
      role="status"
      aria-live={isTrouble ? 'polite' : 'off'}
      data-state={state}
      gap="1.5"
      px="2"
      minWidth="0"
      fontSize="xs"
      color={isTrouble ? 'fg.warning' : 'fg.muted'}
      {...style}
    >
      {state === 'saving' ? <Spinner size="xs" /> : <Icon size={15} style={{ flexShrink: 0 }} />}
      <Text as="span" truncate title={text}>
        {text}
      </Text>
    </HStack>
  );
}
