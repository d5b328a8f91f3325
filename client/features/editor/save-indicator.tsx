import { useReactiveVar } from '@apollo/client/react';
import { HStack, Spinner, Text } from '@chakra-ui/react';
import { CloudAlert, CloudCheck, CloudUpload } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { describeError } from '../../api/errors';
import { readError } from '../../api/read-error';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import type { SaveStatus } from './state/saver';
import { useSession } from './state/session';
import { texts } from './texts';

const TICK_MS = 5000;

function describeStatus(status: SaveStatus, nowMs: number): string {
  const { t } = texts;
  if (status.state === 'failed')
    return readError(status.error).code === 'NETWORK'
      ? t('save.offline')
      : t('save.failed', { reason: describeError(status.error) });
  if (status.state !== 'saved') return t(`save.${status.state}`);
  const seconds = Math.floor((nowMs - Date.parse(status.savedAt)) / 1000);
  if (seconds < 10) return t('save.justNow');
  if (seconds < 60) return t('save.secondsAgo', { seconds });
  if (seconds < 3600) return t('save.minutesAgo', { minutes: Math.floor(seconds / 60) });
  return t('save.at', { time: formatDateTime(status.savedAt) });
}

export function SaveIndicator(): ReactNode {
  useTexts(texts);
  const status = useReactiveVar(useSession().saver.status);
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { state } = status;
  const isTrouble = state === 'failed' || state === 'conflict';
  const Icon = isTrouble ? CloudAlert : state === 'saved' ? CloudCheck : CloudUpload;
  const text = describeStatus(status, nowMs);
  return (
    <HStack
      role="status"
      aria-live={isTrouble ? 'polite' : 'off'}
      gap="1.5"
      px="2"
      minWidth="0"
      fontSize="xs"
      color={isTrouble ? 'fg.warning' : 'fg.muted'}
    >
      {state === 'saving' ? <Spinner size="xs" /> : <Icon size={15} style={{ flexShrink: 0 }} />}
      <Text truncate title={text}>
        {text}
      </Text>
    </HStack>
  );
}
