import { DragDropContext, Draggable, Droppable, type OnDragEndResponder } from '@hello-pangea/dnd';
import type { ReactNode } from 'react';
import { canJoin } from '../../../audio/core/album/album';
import { Select } from '../../controls/fields/choices';
import { useTexts } from '../../i18n/texts';
import type { AlbumEditor, DraftSong } from './draft';
import { SongGap } from './song-gap';
import { SongRow } from './song-row';
import { texts } from './texts';
import type { TransitionSide } from './transition';
import { TransitionButton } from './transition-button';
import type { Preview } from './use-preview';
import type { SongFiles } from './use-song-files';

const GAPS_SECONDS = [0, 0.5, 1, 1.5, 2, 3, 4, 5];
const JOINED = -1;

interface SongListProps {
  editor: AlbumEditor;
  preview: Preview;
  files: SongFiles;
}

function Between({
  editor: { draft, changeSong },
  preview,
  at,
}: Omit<SongListProps, 'files'> & { at: number }): ReactNode {
  const t = useTexts(texts);
  const [before, after] = draft.songs.slice(at, at + 2);
  if (!before.audioId || !after.audioId) return <SongGap />;
  const isJoined = canJoin(before, after) && (before.runsIntoNext ?? preview.songOf(before.key)?.runsIntoNext);
  const options = [
    { value: JOINED, label: t('joined') },
    ...[...new Set([...GAPS_SECONDS, before.gapSeconds])].map((seconds) => ({
      value: seconds,
      label: t(seconds ? 'gap' : 'noGap', { seconds }),
    })),
  ];
  function choose(value: number): void {
    if (value !== JOINED) return changeSong(before.key, { runsIntoNext: false, gapSeconds: value });
    changeSong(before.key, { runsIntoNext: true, gapSeconds: 0, fadeOutSeconds: 0 });
    changeSong(after.key, { fadeInSeconds: 0 });
  }
  function sideOf(song: DraftSong, edge: 'silentStartSeconds' | 'silentEndSeconds'): TransitionSide {
    const planned = preview.songOf(song.key);
    return {
      ...song,
      audioId: song.audioId!,
      offsetLu: song.offsetLu ?? planned?.offsetLu ?? 0,
      silentSeconds: planned?.[edge] ?? 0,
    };
  }
  return (
    <SongGap isJoined={isJoined}>
      <Select
        size="sm"
        width="auto"
        label={t('between', { number: at + 1 })}
        options={options}
        value={isJoined ? JOINED : before.gapSeconds}
        onChange={choose}
      />
      <TransitionButton
        number={at + 1}
        before={sideOf(before, 'silentEndSeconds')}
        after={sideOf(after, 'silentStartSeconds')}
      />
    </SongGap>
  );
}

export function SongList({ editor, preview, files }: SongListProps): ReactNode {
  const t = useTexts(texts);
  const { songs } = editor.draft;
  const drop: OnDragEndResponder = ({ source, destination }, { announce }) => {
    announce(t('place', { place: (destination ?? source).index + 1 }));
    if (!destination) return;
    editor.changeSongs((old) => {
      const moved = old.toSpliced(source.index, 1).toSpliced(destination.index, 0, old[source.index]);
      // A join was chosen for two songs, and does not carry over to another neighbour.
      return moved.map((song, at) =>
        old[old.indexOf(song) + 1] === moved[at + 1] ? song : { ...song, runsIntoNext: null },
      );
    });
  };
  return (
    <DragDropContext
      dragHandleUsageInstructions={t('moveHelp')}
      onDragStart={({ source }, { announce }) => announce(t('place', { place: source.index + 1 }))}
      onDragUpdate={({ source, destination }, { announce }) =>
        announce(t('place', { place: (destination ?? source).index + 1 }))
      }
      onDragEnd={drop}
    >
      <Droppable droppableId="songs">
        {({ innerRef, droppableProps, placeholder }) => (
          <div ref={innerRef} {...droppableProps}>
            {songs.map((song, at) => (
              <Draggable key={song.key} draggableId={song.key} index={at}>
                {({ innerRef, draggableProps, dragHandleProps }) => (
                  <div ref={innerRef} {...draggableProps}>
                    <SongRow
                      song={song}
                      number={at + 1}
                      planned={preview.songOf(song.key)}
                      files={files}
                      handle={dragHandleProps}
                      onChange={(fields) => editor.changeSong(song.key, fields)}
                    />
                    {at < songs.length - 1 && <Between {...{ editor, preview, at }} />}
                  </div>
                )}
              </Draggable>
            ))}
            {placeholder}
          </div>
        )}
      </Droppable>
    </DragDropContext>
  );
}
