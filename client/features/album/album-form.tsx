import { Button, Flex, Text } from '@chakra-ui/react';
import { History, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { cutSecondsOf, MAX_ALBUM_SONGS } from '../../../audio/core/album/album';
import { sum } from '../../../audio/core/statistics';
import { apollo } from '../../api/apollo';
import { describeError } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { Banner, BANNER_BUTTON } from '../../controls/banner';
import { ConfirmButton } from '../../controls/confirm-button';
import { DropZone } from '../../controls/fields/drop-zone';
import { FileButton } from '../../controls/fields/file-button';
import { Modal } from '../../controls/modal';
import { Panel } from '../../controls/page';
import { ToolColumns } from '../../controls/tool-layout';
import { graphql } from '../../generated';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { FormatSelect } from '../jobs/formats';
import { StartButton } from '../jobs/start-button';
import { CoverField } from '../tags/cover-field';
import { ProblemList } from '../tags/problem-list';
import { TagFields } from '../tags/tag-fields';
import { texts as tagTexts } from '../tags/texts';
import { AUDIO_ACCEPT } from '../upload/upload-slot';
import type { Upload } from '../upload/use-upload';
import { type AlbumEditor, inputOf, readySongsOf } from './draft';
import { ResultPicker } from './result-picker';
import { SongList } from './song-list';
import { SoundPanel } from './sound-panel';
import { texts } from './texts';
import { usePreview } from './use-preview';
import { useSongFiles } from './use-song-files';

const START_ALBUM = graphql(`
  mutation StartAlbum($input: StartAlbumInput!) {
    startAlbum(input: $input) {
      id
    }
  }
`);

const SMALL = { size: 'sm', variant: 'outline', colorPalette: 'gray' } as const;
const NOTE = { role: 'note', bg: 'accent.subtle', color: 'accent.fg', borderRadius: 'l2', icon: History } as const;
const ACCEPT = `${AUDIO_ACCEPT},.zip`;

interface AlbumFormProps {
  editor: AlbumEditor;
  reference: Upload;
  onClear: () => void;
  onStarted: (jobId: string) => void;
}

export function AlbumForm({ editor, reference, onClear, onStarted }: AlbumFormProps): ReactNode {
  const t = useTexts(texts);
  const { draft, change } = editor;
  const files = useSongFiles(editor);
  const [isPicking, setPicking] = useState(false);
  const ready = readySongsOf(draft);
  const input = inputOf(draft, reference.audio?.id);
  const preview = usePreview(
    input,
    ready.map(({ key }) => key),
  );
  const [start, isStarting] = useAction(async () => {
    onStarted((await apollo.mutate({ mutation: START_ALBUM, variables: { input } })).data!.startAlbum.id);
  });
  function missing(): string | undefined {
    if (!draft.songs.length) return t('needSongs');
    if (editor.isBeingMade) return t('needEnd');
    if (files.hasLost) return t('needLost');
    if (files.isBusy || (draft.tone === 'reference' && reference.sending)) return t('needFiles');
    if (draft.tone === 'reference' && !reference.audio) return t('needReference');
    if (preview.error) return describeError(preview.error);
    if (preview.cost === undefined) return t('checking');
  }
  const count = draft.songs.length;
  const isFull = count >= MAX_ALBUM_SONGS;
  const length = formatDuration(sum(ready.map((song) => cutSecondsOf(song, song.fileSeconds) + song.gapSeconds)));
  const problems = preview.answer?.problems;

  const side = (
    <>
      <Panel title={t('startStep')}>
        <FormatSelect value={draft.outputFormat} onChange={(outputFormat) => change({ outputFormat })} />
        <StartButton
          kind={editor.draft.started ? undefined : 'ALBUM'}
          label={t(draft.revised ? 'reviseLabel' : 'startLabel')}
          price={{ cost: count && !editor.isBeingMade ? preview.cost : 0 }}
          missing={missing()}
          isStarting={isStarting}
          onStart={() => start()}
        />
      </Panel>
      {problems && (
        <Panel title={tagTexts.t('check')}>
          <ProblemList problems={problems} />
          {problems.length > 0 && <Text fontSize="xs" color="fg.subtle" children={t('checkHint')} />}
        </Panel>
      )}
    </>
  );
  return (
    <>
      {editor.isBeingMade ? (
        <Banner {...NOTE} text={t('beingMade')}>
          <Button asChild {...BANNER_BUTTON}>
            <Link to={`?job=${draft.started}`}>{t('seeProgress')}</Link>
          </Button>
        </Banner>
      ) : (
        draft.revised && <Banner {...NOTE} text={t('revising', draft.revised)} />
      )}
      <ToolColumns side={side}>
        <Panel
          title={t('songsStep')}
          actions={
            count > 0 && (
              <Text fontSize="sm" color="fg.muted" children={t('songCount', { count, max: MAX_ALBUM_SONGS, length })} />
            )
          }
          onDrop={(event) => count > 0 && event.dataTransfer.files.length > 0 && files.add(event.dataTransfer)}
        >
          {count > 0 ? (
            <SongList {...{ editor, preview, files }} />
          ) : (
            <DropZone
              label={t('songs')}
              hint={t('dropHint', { max: MAX_ALBUM_SONGS })}
              accept={ACCEPT}
              isMultiple
              onFiles={files.add}
              onTransfer={files.add}
            />
          )}
          <Flex gap="2" wrap="wrap">
            {count > 0 && (
              <FileButton {...SMALL} disabled={isFull && !files.hasLost} accept={ACCEPT} isMultiple onFiles={files.add}>
                <Plus />
                {t('addFiles')}
              </FileButton>
            )}
            <Button {...SMALL} disabled={isFull} onClick={() => setPicking(true)}>
              <History />
              {t('addResults')}
            </Button>
            {(count > 0 || draft.revised) && (
              <ConfirmButton
                ms="auto"
                variant="ghost"
                question={t('clearQuestion')}
                consequence={t('clearHint')}
                confirmLabel={t('clear')}
                onConfirm={async () => onClear()}
              >
                {t(draft.revised ? 'newAlbum' : 'clear')}
              </ConfirmButton>
            )}
          </Flex>
          {ready.length > 1 && <Text fontSize="xs" color="fg.subtle" children={t('transitionHint')} />}
        </Panel>
        <Panel title={t('infoStep')}>
          <Flex direction={{ base: 'column', sm: 'row' }} gap="5">
            <CoverField
              coverId={draft.coverId}
              fallbackId={preview.answer?.coverId}
              onChange={(coverId) => change({ coverId })}
            />
            <TagFields
              tags={['title', 'artist', 'year', 'genre', 'copyright']}
              columns={{ base: 2, md: 3 }}
              values={draft.tags}
              onChange={(tags) => change({ tags })}
            />
          </Flex>
        </Panel>
        <SoundPanel {...{ editor, preview, reference }} />
      </ToolColumns>
      <Modal
        isOpen={isPicking}
        onClose={() => setPicking(false)}
        title={t('addResults')}
        size="lg"
        scrollBehavior="inside"
      >
        <ResultPicker editor={editor} />
      </Modal>
    </>
  );
}
