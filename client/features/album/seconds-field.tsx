import { Field, Input } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { clamp, hundredth } from '../../../audio/core/statistics';

/** Takes `83.5`, `83,5` and `1:23.5`. */
function readSeconds(typed: string): number {
  const parts = typed.normalize('NFKC').replace(',', '.').split(':');
  return typed.trim() ? parts.reduce((seconds, part) => 60 * seconds + Number(part), 0) : NaN;
}

interface SecondsFieldProps {
  label: string;
  value: number;
  range: { min: number; max: number };
  onChange: (seconds: number) => void;
}

/** Each key counts at once, so nothing is lost with the focus. Leaving it shows what was taken. */
export function SecondsField({ label, value, range: { min, max }, onChange }: SecondsFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  function type(text: string): void {
    setTyped(text);
    const seconds = readSeconds(text);
    if (Number.isFinite(seconds)) onChange(clamp(seconds, min, max));
  }
  return (
    <Field.Root gap="1" invalid={Boolean(typed?.trim()) && !Number.isFinite(readSeconds(typed!))}>
      <Field.Label>{label}</Field.Label>
      <Input
        inputMode="decimal"
        value={typed ?? hundredth(value)}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </Field.Root>
  );
}
