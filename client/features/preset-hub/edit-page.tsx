import { useQuery } from '@apollo/client/react';
import { Button, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { apollo } from '../../api/apollo';
import { useDraft, writeDraft } from '../../api/drafts';
import { failedAt } from '../../api/errors';
import { Form, type FormValues } from '../../controls/fields/form';
import { Unloaded } from '../../controls/load-states';
import { Page, Panel } from '../../controls/page';
import { useTexts } from '../../i18n/texts';
import { NotFoundPage } from '../../shell/error-pages';
import { RequireLogin } from '../account/require-login';
import { ChainEditor } from '../effects/chain-editor';
import { texts as presetTexts } from '../presets/texts';
import { UPDATE_PRESET } from '../presets/use-replacing';
import { Audition } from './audition';
import { CategoryField, categoryOf, ListingFields, readListing } from './listing-fields';
import { HUB_PRESET, type HubPreset } from './preset-actions';
import { texts } from './texts';

export default function EditPage(): ReactNode {
  const t = useTexts(texts);
  const id = useParams().id!;
  const query = useQuery(HUB_PRESET, { variables: { id }, fetchPolicy: 'network-only' });
  const preset = query.data?.preset;
  if (preset && !preset.isOwn) return <NotFoundPage />;
  return (
    <Page title={t('editTitle')} description={preset?.name} parent={{ to: '/presets/my', label: t('mine') }}>
      <RequireLogin>{preset ? <PresetForm key={id} preset={preset} /> : <Unloaded query={query} />}</RequireLogin>
    </Page>
  );
}

function PresetForm({ preset }: { preset: HubPreset }): ReactNode {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const { id } = preset;
  const draft = `preset:${id}`;
  const [edited, setEdited] = useDraft<ChainItem[] | undefined>(`${draft}:chain`, undefined);
  const fxChain = edited ?? preset.fxChain;
  const [category, setCategory] = useDraft(`${draft}:category`, categoryOf(preset));
  const address = `/lounge/presets/${id}`;
  const discard = (): void => ['', ':chain', ':category'].forEach((part) => writeDraft(draft + part, undefined));
  const save = async (values: FormValues): Promise<void> => {
    const variables = {
      id,
      input: { ...readListing(values), fxChain: edited, category: preset.isShared ? category : null },
    };
    await apollo.mutate({ mutation: UPDATE_PRESET, variables }).catch(failedAt(t('saveFailed')));
    discard();
    await navigate(address, { replace: true });
  };
  return (
    <>
      <Audition chain={fxChain} />
      <Panel title={t('chain')}>
        <ChainEditor chain={fxChain} onChange={setEdited} />
      </Panel>
      <Panel title={t('describe')}>
        <Form draft={draft} onSend={save}>
          {(isSending) => (
            <>
              <ListingFields preset={preset} />
              {preset.isShared && <CategoryField value={category} onChange={setCategory} />}
              {preset.isArtistPick && <Text fontSize="sm" color="fg.warning" children={t('editDropsBadge')} />}
              <HStack justify="end">
                <Button asChild variant="outline" colorPalette="gray" onClick={discard}>
                  <Link to={address}>{presetTexts.t('cancel')}</Link>
                </Button>
                <Button type="submit" loading={isSending} children={presetTexts.t('save')} />
              </HStack>
            </>
          )}
        </Form>
      </Panel>
    </>
  );
}
