import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { toaster } from '../../controls/toaster';
import { texts } from './texts';

interface CommitInputProps extends ComponentProps<'input'> {
  value: string;
  /** Gets the trimmed text, never an empty one. Where it changes nothing, the field shows `value` again. */
  onCommit: (text: string) => void;
}

/** Typing becomes one edit: on Enter, or when the field, the selection or the page is left. Escape takes it back. */
export function CommitInput({ value, onCommit, className = 'quiet-input', ...input }: CommitInputProps): ReactNode {
  const [shown, setShown] = useState<string | null>(null);
  // With the callback of when it was typed, since a press on another clip changes that before the field is left.
  const typed = useRef<{ text: string; onCommit: CommitInputProps['onCommit'] } | null>(null);
  const commit = (): void => {
    const { text = '', onCommit } = typed.current ?? {};
    const clean = text.normalize().toWellFormed().trim();
    typed.current = null;
    setShown(null);
    if (clean) onCommit!(clean);
  };
  const onLeave = useEffectEvent(commit);
  const isTyping = shown !== null;
  useEffect(() => {
    if (!isTyping) return;
    const listening = new AbortController();
    addEventListener('pagehide', () => onLeave(), listening);
    document.addEventListener('visibilitychange', () => onLeave(), listening);
    return () => {
      listening.abort();
      if (typed.current) onLeave();
    };
  }, [isTyping]);
  const onKeyDown = ({
    key,
    code,
    ctrlKey,
    metaKey,
    currentTarget,
    nativeEvent,
  }: KeyboardEvent<HTMLInputElement>): void => {
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') typed.current = null;
    if (key === 'Enter' || key === 'Escape' || (code === 'KeyS' && (ctrlKey || metaKey))) currentTarget.blur();
  };
  return (
    <input
      {...input}
      className={className}
      autoComplete="off"
      spellCheck={false}
      value={shown ?? value}
      onChange={({ target }) => {
        typed.current = { text: target.value, onCommit: typed.current?.onCommit ?? onCommit };
        setShown(target.value);
      }}
      onBlur={(event) => {
        commit();
        input.onBlur?.(event);
      }}
      onKeyDown={onKeyDown}
    />
  );
}

interface NumberInputProps extends Omit<CommitInputProps, 'onCommit' | 'min' | 'max'> {
  min: number;
  max: number;
  onCommit: (value: number) => void;
}

/** A number that it cannot take is not dropped in silence. */
export function NumberInput({ min, max, onCommit, ...input }: NumberInputProps): ReactNode {
  const commit = (text: string): void => {
    const number = Number(text.normalize('NFKC').replace('−', '-').replace(',', '.'));
    if (number >= min && number <= max) onCommit(number);
    else toaster.warning({ title: texts.t('outOfRange', { min, max }) });
  };
  return <CommitInput inputMode={min < 0 ? 'text' : 'decimal'} {...input} onCommit={commit} />;
}
