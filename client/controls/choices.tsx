import { Field, NativeSelect, SegmentGroup } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface ChoiceProps<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function SelectField<Value extends string | number>(props: ChoiceProps<Value> & { hint?: string }): ReactNode {
  const { label, options, value, onChange, hint } = props;
  return (
    <Field.Root>
      <Field.Label>{label}</Field.Label>
      <NativeSelect.Root>
        <NativeSelect.Field value={value} onChange={(event) => onChange(options[event.target.selectedIndex].value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
      {hint && <Field.HelperText>{hint}</Field.HelperText>}
    </Field.Root>
  );
}

/** A few choices side by side; only screen readers get the label. */
export function Segments<Value extends string | number>(props: ChoiceProps<Value> & { isWide?: boolean }): ReactNode {
  const { label, options, value, onChange, isWide } = props;
  return (
    <SegmentGroup.Root
      aria-label={label}
      aria-labelledby=""
      size={isWide ? 'md' : 'sm'}
      width={isWide ? 'full' : undefined}
      value={String(options.findIndex((option) => option.value === value))}
      onValueChange={(change) => onChange(options[Number(change.value)].value)}
    >
      <SegmentGroup.Indicator />
      {options.map((option, index) => (
        <SegmentGroup.Item
          key={option.value}
          value={String(index)}
          flex={isWide ? '1' : undefined}
          px={isWide ? '2' : undefined}
          whiteSpace="nowrap"
          cursor="pointer"
          fontWeight="medium"
          color="fg.muted"
          _checked={{ color: 'fg' }}
        >
          <SegmentGroup.ItemText>{option.label}</SegmentGroup.ItemText>
          <SegmentGroup.ItemHiddenInput />
        </SegmentGroup.Item>
      ))}
    </SegmentGroup.Root>
  );
}
