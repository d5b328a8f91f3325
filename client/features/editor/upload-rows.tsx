import { useReactiveVar } from '@apollo/client/react';
import { Button, HStack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from '../../api/errors';
import { DeleteButton } from '../../controls/confirm-button';
import { ProgressBar } from '../../controls/progress-bar';
import { ToolButton } from '../../controls/tool-button';
import { useTexts } from '../../i18n/texts';
import { texts as uploadTexts } from '../upload/texts';
import { useSession } from './state/session';
import type { TrackUpload } from './state/track-uploads';
import { texts } from './texts';

export function UploadRows(): ReactNode {
  return useReactiveVar(useSession().uploads.list).map((item) => <UploadRow key={item.id} item={item} />);
}

function saveLocally(file: File): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name }).click();
}

function UploadRow({ item }: { item: TrackUpload }): ReactNode {
  const t = useTexts(texts);
  const { uploads } = useSession();
  const { file, finished, share, error } = item;
  const name = file.name.normalize();
  const percent = share === undefined || share === 1 ? null : Math.floor(share * 100);
  const status = percent === null ? uploadTexts.t('analyzing') : uploadTexts.t('uploading', { percent });
  return (
    <div className="upload-row" role="group" aria-label={name}>
      <HStack className="track-header" ps="6" pe="2" justify="space-between">
        <Text fontSize="sm" color="fg.muted" truncate>
          {name}
        </Text>
        {finished ? (
          <DeleteButton
            size="xs"
            name={name}
            question={t('discardTake')}
            consequence={t('discardTakeHint')}
            onConfirm={() => finished.forget().finally(() => uploads.dismiss(item))}
          />
        ) : (
          <ToolButton
            size="xs"
            icon={X}
            label={uploadTexts.t('remove', { name })}
            onClick={() => uploads.dismiss(item)}
          />
        )}
      </HStack>
      <HStack px="4" py="1" gapX="3" wrap="wrap" fontSize="sm" bg="bg.canvas">
        {error ? (
          <>
            <Text role="alert" color="fg.error">
              {t(finished ? 'takeWaiting' : 'addFailed', { reason: describeError(error) })}
            </Text>
            <Button size="xs" variant="outline" colorPalette="gray" onClick={() => uploads.retry(item)}>
              {t('retry')}
            </Button>
            {finished && (
              <Button size="xs" variant="outline" colorPalette="gray" onClick={() => saveLocally(file)}>
                {t('saveTake')}
              </Button>
            )}
          </>
        ) : (
          <>
            <ProgressBar width="48" label={name} percent={share === undefined ? 0 : percent} />
            <Text color="fg.muted">{share === undefined ? t('uploadWaiting') : status}</Text>
          </>
        )}
      </HStack>
    </div>
  );
}
