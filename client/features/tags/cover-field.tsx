import { skipToken, useQuery } from '@apollo/client/react';
import { Box, CloseButton, Image, Stack, Text } from '@chakra-ui/react';
import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { COVER_SIDE_PX, MOST_COVER_MB } from '../../../audio/core/release/check';
import { CodedError } from '../../api/read-error';
import { upload } from '../../api/upload';
import { useAction } from '../../api/use-action';
import { FileButton } from '../../controls/fields/file-button';
import { graphql } from '../../generated';
import type { CoverPictureQuery } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

const COVER_PICTURE = graphql(`
  query CoverPicture($id: ID!) {
    coverPicture(id: $id) {
      id
      widthPx
      heightPx
      thumbnailUrl
      problems {
        code
      }
    }
  }
`);

const UPLOAD_COVER_PICTURE = graphql(`
  mutation UploadCoverPicture($file: Upload!) {
    uploadCoverPicture(file: $file) {
      id
    }
  }
`);

const SIZE = '8.25rem';

export const useCover = (id: string | null | undefined): CoverPictureQuery['coverPicture'] | undefined =>
  useQuery(COVER_PICTURE, id ? { variables: { id } } : skipToken).data?.coverPicture;

interface CoverFieldProps {
  coverId: string | null;
  /** Shown while none is chosen. */
  fallbackId?: string | null;
  onChange: (coverId: string | null) => void;
}

export function CoverField({ coverId, fallbackId, onChange }: CoverFieldProps): ReactNode {
  const t = useTexts(texts);
  const shownId = coverId ?? fallbackId;
  const found = useCover(shownId);
  const cover = found?.id === shownId ? found : undefined;
  const [send, isSending] = useAction(async (file: File) => {
    if (file.size > MOST_COVER_MB * 2 ** 20) throw new CodedError('COVER_TOO_LARGE', { maxMb: MOST_COVER_MB });
    onChange((await upload(UPLOAD_COVER_PICTURE, { file })).uploadCoverPicture.id);
  });
  return (
    <Stack gap="1" width={SIZE} flexShrink="0" alignSelf={{ base: 'center', sm: 'start' }}>
      <Box position="relative" onDrop={({ dataTransfer: { files } }) => files.length > 0 && send(files[0])}>
        <FileButton
          accept="image/jpeg,image/png"
          onFiles={([file]) => send(file)}
          aria-label={t(cover ? 'replaceCover' : 'addCover')}
          loading={isSending}
          variant="outline"
          colorPalette="gray"
          boxSize={SIZE}
          p="0"
          overflow="hidden"
          flexDirection="column"
          bg="bg.subtle"
          borderColor="border.emphasized"
          borderStyle={cover ? 'solid' : 'dashed'}
        >
          {cover ? <Image src={cover.thumbnailUrl} alt="" boxSize="full" objectFit="contain" /> : <ImagePlus />}
          {!cover && t('addCover')}
        </FileButton>
        {coverId && (
          <CloseButton
            position="absolute"
            top="1"
            insetEnd="1"
            size="xs"
            variant="surface"
            colorPalette="gray"
            borderRadius="full"
            aria-label={t('removeCover')}
            onClick={() => onChange(null)}
          />
        )}
      </Box>
      <Text fontSize="xs" textAlign="center" color={cover?.problems.length ? 'fg.warning' : 'fg.subtle'}>
        {cover ? `${cover.widthPx} × ${cover.heightPx}` : t('coverHint', { px: COVER_SIDE_PX })}
      </Text>
    </Stack>
  );
}
