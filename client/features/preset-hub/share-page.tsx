import { useQuery } from '@apollo/client/react';
import { Button, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { apollo } from '../../api/apollo';
import { useDraft } from '../../api/drafts';
import { failedAt } from '../../api/errors';
import { Form, type FormValues } from '../../controls/fields/form';
import { Unloaded } from '../../controls/load-states';
import { Page, Panel } from '../../controls/page';
import { PagedList, usePagedQuery } from '../../controls/paged-list';
import { NoRows } from '../../controls/rows';
import { toaster } from '../../controls/toaster';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { RequireLogin } from '../account/require-login';
import type { PresetImport } from '../presets/import-preset-file';
import { ChainPicture } from './chain-picture';
import { ImportPreview, ImportZone } from './import-preview';
import { CategoryField, categoryOf, ListingFields, readListing } from './listing-fields';
import { OWN_PRESETS } from './own-presets';
import type { HubPreset } from './preset-actions';
import { texts } from './texts';

const PRESET_TO_SHARE = graphql(`
  query PresetToShare($id: ID!) {
    preset(id: $id) {
      ...HubPreset
    }
  }
`);

const SHARE_PRESET = graphql(`
  mutation SharePreset($input: SharePresetInput!) {
    sharePreset(input: $input) {
      ...HubPreset
    }
  }
`);

const COLUMNS = { base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' };

function SourceStep({ onChosen }: { onChosen: (source: string | PresetImport) => void }): ReactNode {
  const t = useTexts(texts);
  const [query, paging] = usePagedQuery(OWN_PRESETS, 8);
  return (
    <Grid templateColumns={COLUMNS} gap="4">
      <Panel title={t('fromFile')}>
        <ImportZone onImported={onChosen} />
      </Panel>
      <Panel title={t('fromSaved')}>
        <PagedList
          query={query}
          list={query.data?.myPresets}
          paging={paging}
          empty={<NoRows>{t('emptyMineHint')}</NoRows>}
        >
          {(presets) => (
            <Stack>
              {presets.map(({ id, name }) => (
                <Button
                  key={id}
                  variant="outline"
                  colorPalette="gray"
                  justifyContent="start"
                  onClick={() => onChosen(id)}
                >
                  <Text as="span" truncate children={name} />
                </Button>
              ))}
            </Stack>
          )}
        </PagedList>
      </Panel>
    </Grid>
  );
}

interface DescribeStepProps {
  preset: Pick<HubPreset, 'name' | 'fxChain'> & Partial<HubPreset>;
  onBack: () => void;
  /** The preview of its effects. */
  children: ReactNode;
}

function DescribeStep({ preset, onBack, children }: DescribeStepProps): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const draft = `share:${preset.id ?? preset.name}`;
  const [category, setCategory] = useDraft(`${draft}:category`, categoryOf(preset));
  const share = async (values: FormValues): Promise<void> => {
    const source = preset.id ? { presetId: preset.id } : { fxChain: preset.fxChain };
    const input = { ...source, ...readListing(values), category };
    const { data } = await apollo
      .mutate({ mutation: SHARE_PRESET, variables: { input } })
      .catch(failedAt(t('shareFailed')));
    if (data!.sharePreset.isHidden) toaster.warning({ title: t('stillHidden') });
    else toaster.success({ title: t('shared') });

    await navigate(`/lounge/presets/${data!.sharePreset.id}`);
  };
  return (
    <Grid templateColumns={COLUMNS} gap="4">
      <Panel title={t('describe')}>
        <Form draft={draft} onSend={share}>
          {(isSending) => (
            <>
              <ListingFields preset={preset} />
              <CategoryField value={category} onChange={setCategory} />
              <Flex gap="2" justify="end">
                <Button variant="outline" colorPalette="gray" onClick={onBack} children={t('previous')} />
                <Button type="submit" loading={isSending} children={t('share')} />
              </Flex>
            </>
          )}
        </Form>
      </Panel>
      <Panel title={t('chain')}>{children}</Panel>
    </Grid>
  );
}

function Wizard(): ReactNode {
  const { key, state } = useLocation() as { key: string; state?: { presetId?: string } };
  const [source, setSource] = useDraft<string | PresetImport | null>(`share:source:${key}`, state?.presetId ?? null);
  const savedId = typeof source === 'string' ? source : '';
  const query = useQuery(PRESET_TO_SHARE, { variables: { id: savedId }, skip: !savedId });
  const back = (): void => setSource(null);
  if (!source) return <SourceStep onChosen={setSource} />;
  if (typeof source !== 'string') {
    return (
      <DescribeStep
        preset={source}
        onBack={back}
        children={<ImportPreview imported={source} onImported={setSource} />}
      />
    );
  }
  const preset = query.data?.preset;
  if (!preset) return <Unloaded query={query} />;
  return (
    <DescribeStep
      preset={preset}
      onBack={back}
      children={<ChainPicture chain={preset.fxChain} height="32" hasScale />}
    />
  );
}

export default function SharePage(): ReactNode {
  const t = useTexts(texts);
  return (
    <Page
      title={t('shareTitle')}
      description={t('shareDescription')}
      parent={{ to: '/lounge/presets', label: t('hub') }}
    >
      <RequireLogin>
        <Wizard />
      </RequireLogin>
    </Page>
  );
}
