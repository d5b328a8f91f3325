import { Button, Field, Input, SimpleGrid, Stack } from '@chakra-ui/react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import {
  BPM_RANGE,
  MAX_TITLE_LENGTH,
  MUSIC_KEYS,
  PROJECT_DEFAULTS,
  TIME_SIGNATURES,
} from '../../../audio/core/mixer/project-options';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { failedAt } from '../../api/errors';
import { useAction } from '../../api/use-action';
import { SelectField } from '../../controls/fields/choices';
import { TextField } from '../../controls/fields/text-field';
import { graphql } from '../../generated';
import type { CreateProjectInput } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { keyName, texts } from './texts';

export const CREATE_PROJECT = graphql(`
  mutation CreateProject($input: CreateProjectInput!) {
    createProject(input: $input) {
      id
    }
  }
`);

const DEFAULTS: Record<'title' | 'bpm' | 'musicKey' | 'timeSignature', string> = {
  ...PROJECT_DEFAULTS,
  title: '',
  bpm: String(PROJECT_DEFAULTS.bpm),
};

export function NewProjectForm(): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [typed, setTyped] = useDraft('newProject', DEFAULTS);
  const { musicKey, timeSignature } = typed;
  const type = (change: Partial<typeof DEFAULTS>): void => setTyped({ ...typed, ...change });
  const [isNameMissing, setNameMissing] = useState(false);
  const [create, isCreating] = useAction(async (input: CreateProjectInput) => {
    const { data } = await apollo
      .mutate({ mutation: CREATE_PROJECT, variables: { input } })
      .catch(failedAt(t('createFailed')));
    setTyped(DEFAULTS);
    await navigate(`/daw/pro/${data!.createProject.id}`);
  });
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const title = typed.title.trim();
    setNameMissing(!title);
    if (title) create({ title, tempoBpm: Number(typed.bpm), musicKey, timeSignature });
  };
  const keys = MUSIC_KEYS.map((value) => ({ value, label: keyName(value) }));
  const signatures = TIME_SIGNATURES.map((value) => ({ value, label: value }));
  return (
    <form onSubmit={submit}>
      <Stack gap="4">
        <Field.Root invalid={isNameMissing}>
          <Field.Label>{t('name')}</Field.Label>
          <Input
            name="title"
            maxLength={MAX_TITLE_LENGTH}
            autoComplete="off"
            value={typed.title}
            onChange={({ target }) => type({ title: target.value })}
          />
          <Field.ErrorText>{t('nameRequired')}</Field.ErrorText>
        </Field.Root>
        <SimpleGrid templateColumns={{ sm: '1fr 1.5fr 1fr' }} gap="3">
          <TextField
            label={t('bpm')}
            name="bpm"
            type="number"
            step="any"
            required
            {...BPM_RANGE}
            value={typed.bpm}
            onChange={({ target }) => type({ bpm: target.value })}
          />
          <SelectField<string>
            label={t('key')}
            options={keys}
            value={musicKey}
            onChange={(musicKey) => type({ musicKey })}
          />
          <SelectField<string>
            label={t('timeSignature')}
            options={signatures}
            value={timeSignature}
            onChange={(timeSignature) => type({ timeSignature })}
          />
        </SimpleGrid>
        <Button type="submit" mt="2" loading={isCreating}>
          {t('create')}
        </Button>
      </Stack>
    </form>
  );
}
