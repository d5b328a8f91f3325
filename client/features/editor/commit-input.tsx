import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react';

interface CommitInputProps extends ComponentProps<'input'> {
  value: string;
  /** Gets the trimmed text, never an empty one. Where it changes nothing, the field shows `value` again. */
  onCommit: (text: string) => void;
}

/** Typing becomes one edit, on Enter or on leaving the field. Escape takes it back. */
export function CommitInput({ value, onCommit, className = 'quiet-input', ...input }: CommitInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const commit = (text: string): void => {
    const clean = text.normalize().trim();
    if (typed !== null && clean && clean !== value) onCommit(clean);
    setTyped(null);
  };
  const onKeyDown = ({
    key,
    code,
    ctrlKey,
    metaKey,
    currentTarget,
    nativeEvent,
  }: KeyboardEvent<HTMLInputElement>): void => {
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') currentTarget.value = value;
    if (key === 'Enter' || key === 'Escape' || (code === 'KeyS' && (ctrlKey || metaKey))) currentTarget.blur();
  };
  return (
    <input
      {...input}
      className={className}
      autoComplete="off"
      spellCheck={false}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={({ target }) => commit(target.value)}
      onKeyDown={onKeyDown}
    />
  );
}
