import { Button, chakra, Flex, Heading, HStack, Image, Link, Stack } from '@chakra-ui/react';
import { Download, MessageCircle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink, useSearchParams } from 'react-router';
import { saveFile } from '../../api/kakao-talk';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { wakeAudio } from '../../audio/player';
import { Banner } from '../../controls/banner';
import { formatDate, formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { SharedSongView } from './shared-song';
import { texts } from './texts';
import { fetchSharedLinks, type LinkKeys, type Listening } from './use-listening';

/** What a listener sees once a link has let them in. */
export function OpenLink({ keys, listening }: { keys: LinkKeys; listening: Listening }): ReactNode {
  const t = useTexts(texts);
  const { title, coverUrl, songs, comments, isOwner, isOpen } = listening;
  const [search, setSearch] = useSearchParams();
  const [autoPlayKey, setAutoPlayKey] = useState<string>();
  const at = Math.max(
    0,
    songs.findIndex(({ key }) => key === search.get('song')),
  );
  const song = songs.at(at);
  const play = (key: string): void => {
    // Safari starts sound only in the press itself. The player reports it, if this fails again.
    wakeAudio().catch(() => undefined);
    setAutoPlayKey(key);
    setSearch({ song: key }, { replace: true });
  };
  const [saveAll, isSaving] = useAction(async () => {
    const { archiveUrl } = await fetchSharedLinks(keys);
    if (!archiveUrl) throw new CodedError('DOWNLOAD_FAILED');
    saveFile(archiveUrl);
  });
  const songList = songs.length > 1 && (
    <Stack as="ol" aria-label={t('songs')} layerStyle="panel" gap="0" divideY="1px" overflow="hidden">
      {songs.map(({ key, title, versions }, index) => {
        const count = comments.filter(({ songKey }) => songKey === key).length;
        return (
          <li key={key}>
            <chakra.button
              display="flex"
              alignItems="center"
              gap="3"
              width="full"
              minHeight="12"
              px={{ base: '4', md: '6' }}
              fontSize="sm"
              cursor="pointer"
              focusVisibleRing="inside"
              aria-current={index === at}
              color={index === at ? 'accent.fg' : 'fg.muted'}
              bg={index === at ? 'accent.subtle' : undefined}
              onClick={() => play(key)}
            >
              <chakra.span width="5">{index + 1}</chakra.span>
              <chakra.span
                flex="1"
                textAlign="start"
                fontWeight="semibold"
                color={index === at ? undefined : 'fg'}
                truncate
              >
                {title}
              </chakra.span>
              {count > 0 && (
                <HStack as="span" role="img" gap="1" aria-label={t('commentCount', { count })}>
                  <MessageCircle size={14} />
                  {count}
                </HStack>
              )}
              {versions.length > 0 && formatDuration(versions.at(-1)!.durationSeconds)}
            </chakra.button>
          </li>
        );
      })}
    </Stack>
  );
  return (
    <>
      <Flex align="center" gap={{ base: '4', md: '6' }} pb="1">
        {coverUrl && (
          <Image
            src={coverUrl}
            alt=""
            boxSize={{ base: '24', md: '36' }}
            flexShrink="0"
            borderRadius="l3"
            borderWidth="1px"
          />
        )}
        <Stack gap="1.5" minWidth="0" align="start">
          <Heading as="h1" size={{ base: '2xl', md: '3xl' }} fontWeight="bold">
            {title}
          </Heading>
          <Flex gapX="3" wrap="wrap" fontSize="sm" color="fg.muted">
            {isOpen && t(song ? 'until' : 'zipUntil', { date: formatDate(listening.expiresAt) })}
            {isOwner && (
              <Link asChild variant="underline">
                <RouterLink to="/links">{t('manage')}</RouterLink>
              </Link>
            )}
          </Flex>
          {listening.archiveUrl && (
            <Button
              mt="1"
              {...(song ? { variant: 'outline', colorPalette: 'gray', bg: 'bg.panel' } : { size: 'lg' })}
              loading={isSaving}
              onClick={() => saveAll()}
            >
              <Download />
              {t(song ? 'downloadAll' : 'downloadFile')}
            </Button>
          )}
        </Stack>
      </Flex>
      {!isOpen && <Banner role="note" borderRadius="l2" text={t('closedForOwner')} />}
      <SharedSongView
        key={song?.key}
        {...{ keys, listening, song }}
        autoPlay={song !== undefined && song.key === autoPlayKey}
        next={songs.at(at + 1)}
        onEnd={() => songs[at + 1] && play(songs[at + 1].key)}
      >
        {songList}
      </SharedSongView>
    </>
  );
}
