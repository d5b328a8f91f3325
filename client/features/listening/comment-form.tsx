import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { Button, Flex, Input, Slider, Text, Textarea } from '@chakra-ui/react';
import { type ReactNode, type SetStateAction, useSyncExternalStore } from 'react';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { useViewer } from '../../api/viewer';
import type { Player } from '../../audio/player';
import { Segments } from '../../controls/fields/choices';
import { Form } from '../../controls/fields/form';
import { Panel } from '../../controls/page';
import { graphql } from '../../generated';
import type { ListeningCommentInput } from '../../generated/graphql';
import { formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';
import type { LinkKeys } from './use-listening';

const ADD_COMMENT = graphql(`
  mutation AddListeningComment($token: String!, $pass: String, $input: ListeningCommentInput!) {
    addListeningComment(token: $token, pass: $pass, input: $input) {
      id
    }
  }
`);

const NAME_KEY = 'listenerName';
const typedName = makeVar(localStorage.getItem(NAME_KEY));
const USUAL_RANGE_SECONDS = 8;

interface ComposerProps {
  keys: LinkKeys;
  label: string;
  placeholder?: string;
  text: string;
  onText: (change: SetStateAction<string>) => void;
  about: Omit<ListeningCommentInput, 'name' | 'text'>;
  onSent?: () => void;
  autoFocus?: boolean;
}

/** The text, the name that this browser last typed, and the button. */
export function Composer({
  keys,
  label,
  placeholder,
  text,
  onText,
  about,
  onSent,
  autoFocus,
}: ComposerProps): ReactNode {
  const t = useTexts(texts);
  const nickname = useViewer().user?.nickname;
  const name = useReactiveVar(typedName) ?? nickname ?? '';
  const length = text.normalize().trim().length;
  const { commentLength } = LINK_LIMITS;
  async function send(): Promise<void> {
    await apollo.mutate({ mutation: ADD_COMMENT, variables: { ...keys, input: { ...about, name, text } } });
    // What was typed in the meantime stays.
    onText((now) => (now.startsWith(text) ? now.slice(text.length).trimStart() : now));
    onSent?.();
  }
  return (
    <Form draft={null} onSend={send} gap="2">
      {(isSending) => (
        <>
          <Textarea
            aria-label={label}
            rows={2}
            value={text}
            onChange={({ target }) => onText(target.value)}
            {...{ placeholder, autoFocus }}
          />
          <Flex gap="2" align="center">
            <Input
              flex="1"
              maxWidth="56"
              height="11"
              aria-label={t('name')}
              placeholder={t('name')}
              autoComplete="nickname"
              value={name}
              onChange={({ target }) => localStorage.setItem(NAME_KEY, typedName(target.value)!)}
            />
            <Text ms="auto" fontSize="xs" color={length > commentLength ? 'fg.error' : 'fg.subtle'}>
              {length > 0.8 * commentLength && `${length} / ${commentLength}`}
            </Text>
            <Button type="submit" size="lg" disabled={!length} loading={isSending}>
              {t('send')}
            </Button>
          </Flex>
        </>
      )}
    </Form>
  );
}

interface CommentDraft {
  text: string;
  pin: 'moment' | 'range' | 'song';
  startSeconds: number;
  endSeconds: number;
}

const NO_COMMENT: CommentDraft = { text: '', pin: 'moment', startSeconds: 0, endSeconds: 0 };

export const useCommentDraft = (token: string, songKey = ''): ReturnType<typeof useDraft<CommentDraft>> =>
  useDraft(`comment.${token}.${songKey}`, NO_COMMENT);

interface CommentFormProps extends Pick<ComposerProps, 'keys' | 'about'> {
  player: Player;
  /** 0 where there is nothing to hear. */
  durationSeconds: number;
  draft: CommentDraft;
  setDraft: (change: SetStateAction<CommentDraft>) => void;
}

/** A comment's moment follows the playhead until its first letter is typed, since the song plays on meanwhile. */
export function CommentForm({ keys, about, player, durationSeconds, draft, setDraft }: CommentFormProps): ReactNode {
  const t = useTexts(texts);
  const playedSeconds = useSyncExternalStore(player.subscribe, () => Math.floor(player.state.positionSeconds));
  const pin = durationSeconds ? draft.pin : 'song';
  const here = (): number => Math.floor(10 * player.state.positionSeconds) / 10;
  const startOf = (now: CommentDraft): number => (now.text || now.pin === 'range' ? now.startSeconds : here());
  const lastSecond = Math.floor(durationSeconds);
  function choosePin(pin: CommentDraft['pin']): void {
    const from = Math.min(Math.floor(startOf(draft)), lastSecond - 1);
    const range = { startSeconds: from, endSeconds: Math.min(from + USUAL_RANGE_SECONDS, lastSecond) };
    setDraft({ ...draft, pin, ...(pin === 'range' ? range : { startSeconds: here() }) });
  }
  const time = formatDuration(draft.text && pin === 'moment' ? draft.startSeconds : playedSeconds);
  const pins = (['moment', 'range', 'song'] as const).map((value) => ({ value, label: t(`pin.${value}`, { time }) }));
  return (
    <Panel gap="3">
      {lastSecond > 0 && <Segments isWide label={t('pin')} options={pins} value={pin} onChange={choosePin} />}
      {pin === 'range' && (
        <Slider.Root
          min={0}
          max={lastSecond}
          minStepsBetweenThumbs={1}
          thumbAlignment="center"
          aria-label={[t('rangeStart'), t('rangeEnd')]}
          getAriaValueText={({ value }) => formatDuration(value)}
          value={[draft.startSeconds, draft.endSeconds]}
          onValueChange={({ value: [startSeconds, endSeconds] }) => setDraft({ ...draft, startSeconds, endSeconds })}
        >
          <Text fontSize="sm" fontWeight="semibold" textAlign="center">
            {`${formatDuration(draft.startSeconds)} – ${formatDuration(draft.endSeconds)}`}
          </Text>
          <Slider.Control>
            <Slider.Track>
              <Slider.Range />
            </Slider.Track>
            <Slider.Thumb index={0} />
            <Slider.Thumb index={1} />
          </Slider.Control>
        </Slider.Root>
      )}
      <Composer
        keys={keys}
        label={t('text')}
        placeholder={t(durationSeconds ? 'textHint' : 'zipTextHint')}
        text={draft.text}
        onText={(change) =>
          setDraft((now) => ({
            ...now,
            startSeconds: startOf(now),
            text: change instanceof Function ? change(now.text) : change,
          }))
        }
        about={{
          ...about,
          startSeconds: pin === 'song' ? null : draft.startSeconds,
          endSeconds: pin === 'range' ? draft.endSeconds : null,
        }}
        onSent={() => setDraft((now) => (now.text ? now : NO_COMMENT))}
      />
    </Panel>
  );
}
